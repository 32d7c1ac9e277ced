import { decimalsOf } from './money.ts';
import { latinDigits } from './scripts.ts';

/**
 * A typed amount in minor units, with a point or a comma before its decimals. Anything that could be read two ways,
 * such as `1,200` dollars, is not an amount.
 */
export function parseAmount(typed: string, currency: string) {
  const decimals = decimalsOf(currency);
  const plain = latinDigits(typed).replaceAll(/\s/g, '');
  const [, whole, fraction = ''] = /^(\d{0,11})(?:[.,](\d*))?$/.exec(plain) ?? [];
  if (!/\d/.test(plain) || whole === undefined || fraction.length > decimals) return undefined;
  return Number(whole + fraction.padEnd(decimals, '0'));
}
