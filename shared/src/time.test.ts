import { expect, test } from 'vitest';
import { byDay, timeFormatter } from './time.ts';

test("01:30 in a shop at UTC+3 is on the shop's day, not UTC's", () => {
  expect(timeFormatter('ru', 'Europe/Moscow')(Date.parse('2027-03-01T22:30Z'), 'slot')).toBe('вт, 2 мар., 1:30');
});

test("the year is named only when it is not the shop's current one", () => {
  const time = timeFormatter('en', 'Asia/Tokyo', Date.parse('2026-12-31T16:00Z'));
  expect(time(Date.parse('2026-12-31T14:00Z'), 'day')).toBe('Thu, Dec 31, 2026');
  expect(time(Date.parse('2027-01-05T00:00Z'), 'day')).toBe('Tue, Jan 5');
});

test('days on which the clocks change have 23 and 25 hours', () => {
  const hoursFrom = (start) => Array.from({ length: 26 }, (_, hour) => Date.parse(start) + hour * 3_600_000);
  const lengths = (start) => byDay(hoursFrom(start), 'Europe/Berlin').map(({ times }) => times.length);
  expect(lengths('2027-03-28T00:00+01:00')).toEqual([23, 3]);
  expect(lengths('2027-10-31T00:00+02:00')).toEqual([25, 1]);
});
