import { expect, test } from 'vitest';
import { formatHours, parseHours } from './hours.ts';

const daysIn = (typed, language = 'en') => parseHours(typed, language)?.map(({ day }) => day);

test('days are named one by one or in runs, which may pass Sunday', () => {
  expect(daysIn('Mon-Wed 8-18\nsaturday: 9.30 – 14')).toEqual([1, 2, 3, 6]);
  expect(daysIn('Fri - Mon, Wed 18:00-2:00')).toEqual([1, 3, 5, 6, 7]);
  expect(daysIn('пн–пт 8:00–18:00; вс 9-12', 'ru')).toEqual([1, 2, 3, 4, 5, 7]);
  expect(daysIn('9-17')).toHaveLength(7);
});

test('what is shown can be sent back', () => {
  const hours = [{ day: 2, opens: '08:30', closes: '00:00' }];
  expect(parseHours('Tue 8:30-24', 'en')).toEqual(hours);
  for (const language of ['en', 'ru']) expect(parseHours(formatHours(hours, language), language)).toEqual(hours);
});

test.each(['Mon', 'T 8-18', 'Mon-Wed-Fri 8-18', 'Mon- 8-18', 'Mon 8am-6pm', 'Mon 8-18\nsoon', ';'])(
  '%j is not read',
  (typed) => expect(parseHours(typed, 'en')).toBeUndefined(),
);
