import { decimalsOf } from './money.ts';

/**
 * A typed amount in minor units, with a point or a comma before its decimals. Anything that could be read two ways,
 * such as `1,200` dollars, is not an amount.
 */
export function parseAmount(typed: string, currency: string) {
  const decimals = decimalsOf(currency);
  const [, whole, fraction = ''] = /^(\d{0,11})(?:[.,](\d*))?$/.exec(typed.replaceAll(/\s/g, '')) ?? [];
  if (!/\d/.test(typed) || whole === undefined || fraction.length > decimals) return undefined;
  return Number(whole + fraction.padEnd(decimals, '0'));
}
