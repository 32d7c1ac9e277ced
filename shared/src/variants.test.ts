import { expect, test } from 'vitest';
import { alternatives } from './variants.ts';

const variant = (name: string, available: number | null = null) => ({ values: name.split(' '), price: 100, available });

test('another value of an option keeps as many of the other picks as it can, and then prefers what is in stock', () => {
  const current = variant('S red wool');
  const others = [variant('M blue silk'), variant('M red silk', 0), variant('M blue wool'), variant('L red wool', 0)];
  const found = alternatives([current, ...others, variant('L red silk')], current, 0);
  expect([...found.values()].map(({ values }) => values.join(' '))).toEqual([
    'S red wool',
    'M blue wool',
    'L red wool',
  ]);
});
