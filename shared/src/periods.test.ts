import { expect, test } from 'vitest';
import { namedPeriods, periodAround, periodBefore } from './periods.ts';

const days = (text) => ({ from: text.slice(0, 10), to: text.slice(-10) });

test.each([
  ['2028-03-01 2028-03-31', '2028-02-01 2028-02-29'],
  ['2027-01-01 2027-03-31', '2026-10-01 2026-12-31'],
  ['2027-03-01 2027-03-30', '2027-01-30 2027-02-28'],
  ['2027-01-01', '2026-12-31'],
])('%s is compared with %s', (period, before) => {
  expect(periodBefore(days(period))).toEqual(days(before));
});

test('a week runs from Monday to Sunday', () => {
  expect(periodAround('2027-01-03', 'week')).toEqual(days('2026-12-28 2027-01-03'));
  expect(periodAround('2027-01-04', 'week')).toEqual(days('2027-01-04 2027-01-10'));
});

test('last month and last year are whole, also from the 31st', () => {
  expect(namedPeriods('2027-03-31')).toMatchObject({
    week: days('2027-03-25 2027-03-31'),
    lastMonth: days('2027-02-01 2027-02-28'),
    lastYear: days('2026-01-01 2026-12-31'),
  });
});
