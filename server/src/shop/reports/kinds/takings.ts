import type { Adjustment, readTaxes, Takings } from './books.ts';
import { type Brief, inCurrency, titleIn } from './brief.ts';
import { fieldsOf, sumOf, tableOf } from './table.ts';

export type Totals = ReturnType<typeof totalsOf>;

/** Gross less discounts, with delivery and added tax, is sales. Sales less refunds is net. */
export function totalsOf(rows: Takings[]) {
  const of = (name: Exclude<keyof Takings, 'day' | 'series' | 'currency' | 'method'>) =>
    sumOf(rows, (row) => row[name]);
  const [sales, refunds, tax] = [of('sales'), of('refunds'), of('tax')];
  return {
    ...{ orders: of('orders'), gross: of('gross'), discounts: of('discounts'), delivery: of('delivery') },
    ...{ taxAdded: of('taxAdded'), sales, refunds, net: sales - refunds, tax, beforeTax: sales - refunds - tax },
  };
}

export const totalsBy = <Key>(rows: Takings[], keyOf: (row: Takings) => Key) =>
  [...Map.groupBy(rows, keyOf)].map(([key, own]) => ({ key, ...totalsOf(own) }));

export const moved = (rows: Adjustment[]) => sumOf(rows, ({ amount }) => amount);

/** Written as a subtraction, because the negative of zero prints with its sign. */
export const minus = (amount: number) => 0 - amount;

export const methodName = ({ t }: Brief, method: Takings['method']) => t(`method.${method}`);

export function taxTable(brief: Brief, all: Awaited<ReturnType<typeof readTaxes>>, currency: string) {
  const { t } = brief;
  const { rate, money } = fieldsOf<(typeof all)[number]>(currency);
  const fields = [
    rate(t('rate'), (row) => row.rate),
    money(t('beforeTax'), ({ net }) => net),
    money(t('tax'), ({ tax }) => tax),
    money(t('withTax'), ({ net, tax }) => net + tax),
  ];
  return tableOf(titleIn(brief, currency, t('taxByRate')), inCurrency(all, currency), fields, t('common:total'));
}

export const testNotes = ({ t }: Brief, count: number) => (count > 0 ? [t('notes.tests', { number: count })] : []);
