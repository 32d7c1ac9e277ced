import { expect, test } from 'vitest';
import { readCount } from './typed.ts';

test.each(['100000', '100,000', '100.000', '100 000', '100\u202f000', '۱۰۰٬۰۰۰'])('%s is a count', (typed) => {
  expect(readCount(typed)).toBe(100_000);
});

test.each(['1.5', '0.500', '1,00', '1000,000', '1e3'])('%s is not a count', (typed) => {
  expect(readCount(typed)).toBeNaN();
});
