import { expect, test } from 'vitest';
import { parseAmount } from './typed-amount.ts';

test.each([
  ['4.2', 'USD', 420],
  ['4,20', 'EUR', 420],
  ['.5', 'USD', 50],
  ['1 200', 'USD', 120_000],
  ['0', 'USD', 0],
  ['500', 'JPY', 500],
  ['1.234', 'KWD', 1234],
])('%s %s is %i minor units', (typed, currency, amount) => {
  expect(parseAmount(typed, currency)).toBe(amount);
});

test.each(['', '.', '-1', '1,200', '1.2.3', '1e3', 'five'])('"%s" is not an amount of dollars', (typed) => {
  expect(parseAmount(typed, 'USD')).toBeUndefined();
});
