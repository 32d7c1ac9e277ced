import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { termsOf } from '../../terms.ts';
import { createPlaceholders, unmark } from './placeholders.ts';

const known = {
  names: ['Zoë O’Neil', 'Пётр Ильин', '王小明', 'J'],
  details: ['Flat 2, 17 Mill Road', 'SW1A 1AA', '+44 7700 900123', '1000'],
};
const terms = new Set(known.names.flatMap((name) => [...termsOf({ name, details: known.details })]));
const isKnown = ({ term }: { term: string }) => terms.has(term);

test.for([
  ['it is zoe, ZOË', 'it is [personal 1], [personal 2]'],
  ["mrs o'neil", 'mrs [personal 1]'],
  ['это петр', 'это [personal 1]'],
  ['我是王小明，两杯', '我是[personal 1]，两杯'],
  ['to mill  road, sw1a1aa', 'to [personal 1], [personal 2]'],
  ['call ۰۷۷۰۰۹۰۰۱۲۳', 'call [personal 1]'],
  ['or (020) 7946-0958', 'or [personal 1]'],
])('%s is sent as %s', ([typed, sent]) => {
  expect(createPlaceholders(isKnown).hide(typed, true)).toBe(sent);
});

test.for(['2 flat whites for 9:30', 'order 17, at the zoetrope', '2027-03-28T09:30', '28.03.2027 9:30', 'j', '$10.00'])(
  '%s is sent as it is',
  (typed) => {
    expect(createPlaceholders(isKnown).hide(typed, true)).toBe(typed);
  },
);

test('restoring undoes hiding', () => {
  const part = fc.oneof(fc.constantFrom(...Object.values(known).flat()), fc.string({ unit: 'grapheme' }));
  fc.assert(
    fc.property(fc.array(part), (parts) => {
      const { hide, restore } = createPlaceholders(isKnown);
      expect(unmark(restore(hide(parts.join(' '), true)))).toBe(parts.join(' '));
    }),
    { seed: 1 },
  );
});
