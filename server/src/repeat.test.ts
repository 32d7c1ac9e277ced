import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { repeat } from './repeat.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('a task runs at once, then at its interval or when woken, until it is stopped', async () => {
  const task = vi.fn(async () => {});
  const { wake, stop } = repeat(task, 1000, () => {});
  await vi.advanceTimersByTimeAsync(1500);
  expect(task).toHaveBeenCalledTimes(2);
  wake(100);
  await vi.advanceTimersByTimeAsync(110);
  await stop();
  await vi.advanceTimersByTimeAsync(5000);
  expect(task).toHaveBeenCalledTimes(3);
});

test('a wake during a run starts one more after it, never a second at once', async () => {
  const slow = Promise.withResolvers();
  const task = vi.fn(() => slow.promise);
  const { wake } = repeat(task, 1000, () => {});
  await vi.advanceTimersByTimeAsync(10);
  wake();
  await vi.advanceTimersByTimeAsync(10);
  expect(task).toHaveBeenCalledTimes(1);
  slow.resolve();
  await vi.advanceTimersByTimeAsync(10);
  expect(task).toHaveBeenCalledTimes(2);
});

test('a task that has work left runs again at once, and an error does not end the repeats', async () => {
  const task = vi.fn().mockResolvedValueOnce(true).mockRejectedValueOnce(new Error('down'));
  const onError = vi.fn();
  repeat(task, 1000, onError);
  await vi.advanceTimersByTimeAsync(1100);
  expect([task.mock.calls.length, onError.mock.calls.length]).toEqual([3, 1]);
});
