import { sum } from './arithmetic.ts';

/** A line or the delivery, or a refunded piece of one. `total` includes `tax`. */
export type Taxed = { taxRate: number; total: number; tax: number };

/** The parts grouped by tax rate, lowest rate first. */
export function byRate<Part extends { taxRate: number }>(parts: readonly Part[]) {
  const rates = [...new Set(parts.map((part) => part.taxRate))].sort((a, b) => a - b);
  return rates.map((rate) => ({ rate, parts: parts.filter((part) => part.taxRate === rate) }));
}

export const totalOf = (parts: readonly { total: number }[]) => sum(parts.map((part) => part.total));
export const taxOf = (parts: readonly { tax: number }[]) => sum(parts.map((part) => part.tax));

/** The bottom of a bill. A rate at which no money moves has no row. */
export function totalsOf(all: readonly Taxed[]) {
  const taxes = byRate(all.filter((part) => part.total > 0)).map(({ rate, parts }) => ({
    rate,
    net: totalOf(parts) - taxOf(parts),
    tax: taxOf(parts),
  }));
  return { taxes, tax: taxOf(all), total: totalOf(all) };
}
