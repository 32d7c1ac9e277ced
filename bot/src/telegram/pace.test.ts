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

test('a broadcast takes thirty turns a second when they are spare, and none while other messages wait', () => {
  let now = 0;
  const pace = createPace(() => now);
  function broadcastUntil(end) {
    let sent = 0;
    for (; now < end; now++) while (pace.trySpare() === 0) sent++;
    return sent;
  }
  expect(broadcastUntil(1000)).toBe(30);
  const waits = Array.from({ length: 60 }, pace.takeOverall);
  expect(waits.slice(0, 29)).toEqual(Array(29).fill(0));
  expect(broadcastUntil(3000)).toBe(0);
  expect(broadcastUntil(4000)).toBeGreaterThan(0);
});

test('a group gets twenty messages in any minute', () => {
  let now = 0;
  const pace = createPace(() => now);
  const taken = (tries) => Array.from({ length: tries }, () => pace.tryInGroup(-1)).filter(Boolean).length;
  expect(taken(5)).toBe(5);
  now = 59_999;
  expect([taken(30), pace.tryInGroup(-2)]).toEqual([15, true]);
  now = 60_000;
  expect(taken(30)).toBe(5);
});
