import { expect, test } from 'vitest';
import { createPace } from './pace.ts';

test('a chat gets five messages at once and then one a second, whatever other chats get', () => {
  let now = 0;
  const pace = createPace(() => now);
  expect(Array.from({ length: 7 }, () => pace.takeInChat(1))).toEqual([0, 0, 0, 0, 0, 1000, 2000]);
  expect(pace.takeInChat(2)).toBe(0);
  now = 3000;
  expect([pace.takeInChat(1), pace.takeInChat(1)]).toEqual([0, 1000]);
});

test('all chats together get thirty messages a second', () => {
  const pace = createPace(() => 0);
  expect(Array.from({ length: 60 }, pace.takeOverall).at(-1)).toBeCloseTo(1000);
});

test('a 429 holds one chat for as long as it asks', () => {
  let now = 0;
  const pace = createPace(() => now);
  pace.hold(1, 7000);
  now = 2000;
  expect([pace.heldFor(1), pace.heldFor(2)]).toEqual([5000, 0]);
});
