import { expect, test } from 'vitest';
import { findTimeZone } from './calendar.ts';

test('a time zone is found by its name or its city', () => {
  expect(['new york', 'europe/berlin', 'utc'].map(findTimeZone)).toEqual(['America/New_York', 'Europe/Berlin', 'UTC']);
  expect(findTimeZone('Kyiv')).toMatch(/^Europe\/K/);
});

test.each(['+03:00', 'EST', 'Atlantis', ''])('%j is no time zone', (typed) => {
  expect(findTimeZone(typed)).toBeUndefined();
});
