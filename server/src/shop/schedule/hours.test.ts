import { expect, test } from 'vitest';
import { isOpen, slotTimes } from './hours.ts';

const daily = (opens, closes) => [1, 2, 3, 4, 5, 6, 7].map((day) => ({ day, opens, closes }));
const shop = (hours, more = {}) => ({ hours, timezone: 'Europe/Moscow', prepMinutes: 30, slotMinutes: 15, ...more });
const firstSlots = (settings, now, count = 1) =>
  slotTimes(settings, Date.parse(now))
    .slice(0, count)
    .map((time) => new Date(time).toLocaleString('sv', { timeZone: settings.timezone }).slice(5, 16));

test('a shop that closes at 23:00 and needs 30 minutes offers the next morning at 22:37', () => {
  const cafe = shop(daily('08:00', '23:00'));
  expect(firstSlots(cafe, '2027-03-01T22:30+03:00', 2)).toEqual(['03-01 23:00', '03-02 08:30']);
  expect(firstSlots(cafe, '2027-03-01T22:37+03:00')).toEqual(['03-02 08:30']);
});

test("hours past midnight belong to the day before, on the shop's clock", () => {
  const bar = shop([{ day: 5, opens: '18:00', closes: '02:00' }]);
  expect(isOpen(bar, Date.parse('2027-03-06T01:30+03:00'))).toBe(true);
  expect(isOpen(bar, Date.parse('2027-03-05T01:30+03:00'))).toBe(false);
  expect(firstSlots(bar, '2027-03-06T01:20+03:00', 2)).toEqual(['03-06 02:00', '03-12 18:30']);
});

test('opening time stays at its hour across a daylight-saving change', () => {
  const cafe = shop(daily('08:00', '09:00'), { timezone: 'Europe/Berlin', slotMinutes: 60 });
  expect(firstSlots(cafe, '2027-03-27T06:00+01:00', 3)).toEqual(['03-27 09:00', '03-28 09:00', '03-29 09:00']);
});

test('a shop that never closes has no gap at midnight, and no slot in the hour that clocks skip', () => {
  const kiosk = shop(null, { timezone: 'Europe/Berlin', slotMinutes: 60 });
  expect(firstSlots(kiosk, '2027-03-27T22:20+01:00', 4)).toEqual([
    '03-27 23:00',
    '03-28 00:00',
    '03-28 01:00',
    '03-28 03:00',
  ]);
});
