import { formatPeriod, periodBefore } from '@tillroll/shared';
import type { Db } from '../../../database/connect.ts';
import type { Chart, Figure, Table } from '../../../gateways/pdf/index.ts';
import { deliveryProduct } from '../../documents/tables.ts';
import type { Shop } from '../../shop.ts';
import {
  atOneMoment,
  countTestDocuments,
  isDispute,
  isOutsideSales,
  readAdjustments,
  readTakings,
  readTaxes,
  type Takings,
} from './books.ts';
import { type Brief, currenciesOf, type Findings, inCurrency, titleIn } from './brief.ts';
import { type ProductSales, readProducts } from './products.ts';
import { fieldsOf, moneyIn, tableOf } from './table.ts';
import { methodName, minus, moved, type Totals, taxTable, testNotes, totalsBy, totalsOf } from './takings.ts';
import { trendOf } from './trend.ts';

const mostCharted = 8;

async function readSales(db: Db, brief: Brief) {
  const { period, mostProducts } = brief;
  const earlier = periodBefore(period);
  const [now, before, taxes, adjustments, adjustmentsBefore, tests] = await Promise.all([
    readTakings(db, period),
    readTakings(db, earlier),
    readTaxes(db, period),
    readAdjustments(db, period),
    readAdjustments(db, earlier),
    countTestDocuments(db, period),
  ]);
  const currencies = currenciesOf(brief, [
    ...now,
    ...before,
    ...adjustments.filter(({ kind }) => kind !== 'dispute_fee'),
  ]);
  const parts = currencies.map(async (currency) => ({
    ...{ currency, taxes, now: inCurrency(now, currency), before: inCurrency(before, currency) },
    adjustments: [inCurrency(adjustments, currency), inCurrency(adjustmentsBefore, currency)],
    products: mostProducts === 0 ? [] : await readProducts(db, brief, currency),
  }));
  return { parts: await Promise.all(parts), tests };
}

type Part = Awaited<ReturnType<typeof readSales>>['parts'][number];

function figuresOf(brief: Brief, { currency, ...part }: Part): Figure[] {
  const [now, before] = [totalsOf(part.now), totalsOf(part.before)];
  const names =
    currency === brief.settings.currency
      ? (['net', 'orders', 'refunds', 'tax'] as const)
      : (['net', 'orders'] as const);
  return names.map((name) => ({
    ...(name === 'orders' ? { type: 'count' } : moneyIn(currency)),
    ...{ label: titleIn(brief, currency, brief.t(name)), value: now[name], before: before[name] },
  }));
}

/** From gross down to net, with each deduction negative, so that the column can be added up by eye. */
function summaryOf(brief: Brief, { currency, now, before, adjustments }: Part): Table {
  const { t } = brief;
  const both = [totalsOf(now), totalsOf(before)];
  const line = (name: keyof Totals, signed = (amount: number) => amount) => [
    t(name),
    ...both.map((totals) => signed(totals[name])),
  ];
  const beside = [
    { name: t('disputeLosses'), amounts: adjustments.map((rows) => moved(rows.filter(isDispute))) },
    { name: t('outsideSales'), amounts: adjustments.map((rows) => moved(rows.filter(isOutsideSales))) },
  ].filter(({ amounts }) => amounts.some((amount) => amount !== 0));
  return {
    title: titleIn(brief, currency, t('summary')),
    columns: [
      { title: t('figure'), type: 'text' },
      ...[t('thisPeriod'), t('periodBefore')].map((title) => ({ title, ...moneyIn(currency) })),
    ],
    rows: [
      line('gross'),
      line('discounts', minus),
      line('delivery'),
      line('taxAdded'),
      [t('receipted'), ...both.map(({ sales }) => sales)],
      line('refunds', minus),
    ],
    totals: [
      line('net'),
      line('tax', minus),
      line('beforeTax'),
      ...beside.map(({ name, amounts }) => [name, ...amounts]),
    ],
  };
}

function dayTable(brief: Brief, { currency, now }: Part) {
  const { t } = brief;
  const days = totalsBy(now, ({ day }) => day);
  const { day, count, money } = fieldsOf<(typeof days)[number]>(currency);
  const fields = [
    day(t('day'), ({ key }) => key),
    count(t('orders'), ({ orders }) => orders),
    money(t('gross'), ({ gross }) => gross),
    money(t('discounts'), ({ discounts }) => minus(discounts)),
    money(t('delivery'), ({ delivery }) => delivery),
    ...(days.some(({ taxAdded }) => taxAdded > 0) ? [money(t('taxAdded'), ({ taxAdded }) => taxAdded)] : []),
    money(t('refunds'), ({ refunds }) => minus(refunds)),
    money(t('net'), ({ net }) => net),
    money(t('tax'), ({ tax }) => tax),
  ];
  return tableOf(titleIn(brief, currency, t('byDay')), days, fields, t('common:total'));
}

type Named = { name: string; sales: number; refunds: number };

const netOf = ({ sales, refunds }: Named) => sales - refunds;

const methodsOf = (brief: Brief, now: Takings[]) =>
  totalsBy(now, ({ method }) => methodName(brief, method))
    .map((totals) => ({ ...totals, name: totals.key }))
    .sort((a, b) => b.net - a.net || a.name.localeCompare(b.name));

const productsOf = ({ t }: Brief, products: ProductSales[]) =>
  products.map((row) => ({
    ...row,
    name: row.title ?? t(row.product === deliveryProduct ? 'delivery' : 'otherProducts'),
  }));

/** A table of what was sold and refunded under each name, with some counts first. */
function breakdown<Count extends 'orders' | 'sold' | 'returned'>(
  brief: Brief,
  { currency, by, counts }: { currency: string; by: 'Method' | 'Product'; counts: Count[] },
  rows: (Named & Record<Count, number>)[],
) {
  const { t } = brief;
  const titles = { orders: t('orders'), sold: t('sold'), returned: t('returned') };
  const { text, count, money } = fieldsOf<(typeof rows)[number]>(currency);
  const fields = [
    text(t(by === 'Method' ? 'paymentMethod' : 'product'), ({ name }) => name),
    ...counts.map((name) => count(titles[name], (row) => row[name])),
    money(t('sales'), ({ sales }) => sales),
    money(t('refunds'), ({ refunds }) => minus(refunds)),
    money(t('net'), netOf),
  ];
  return tableOf(titleIn(brief, currency, t(`by${by}`)), rows, fields, t('common:total'));
}

function ranking(title: string, currency: string, rows: Named[]): Chart[] {
  const best = rows.filter((row) => netOf(row) > 0).slice(0, mostCharted);
  const series = [{ name: title, values: best.map(netOf) }];
  return best.length < 2
    ? []
    : [{ ...moneyIn(currency), title, kind: 'bar', labels: best.map(({ name }) => name), series }];
}

function describe(brief: Brief, part: Part) {
  const { t } = brief;
  const { currency, now, before, taxes } = part;
  const [methods, products] = [methodsOf(brief, now), productsOf(brief, part.products)];
  const charts = [
    ...(now.length > 0 ? trendOf(brief, currency, now, before) : []),
    ...ranking(titleIn(brief, currency, t('byMethod')), currency, methods),
    ...ranking(
      titleIn(brief, currency, t('bestProducts')),
      currency,
      products.filter(({ title }) => title !== null),
    ),
  ];
  const details = [
    ...(currency === 'XTR'
      ? []
      : [taxTable(brief, taxes, currency), breakdown(brief, { currency, by: 'Method', counts: ['orders'] }, methods)]),
    dayTable(brief, part),
    breakdown(brief, { currency, by: 'Product', counts: ['sold', 'returned'] }, products),
  ];
  return { charts, tables: [summaryOf(brief, part), ...details.filter(({ rows }) => rows.length > 0)] };
}

/** What the receipts and credit notes of a period come to, against the period before. */
export async function sales({ db }: Shop, brief: Brief): Promise<Findings> {
  const { t, period, language } = brief;
  const { parts, tests } = await atOneMoment(db, (moment) => readSales(moment, brief));
  const described = parts.map((part) => describe(brief, part));
  return {
    comparison: t('against', { period: formatPeriod(periodBefore(period), language) }),
    figures: parts.flatMap((part) => figuresOf(brief, part)),
    charts: described.flatMap(({ charts }) => charts),
    tables: described.flatMap(({ tables }) => tables),
    notes: [t('notes.sales'), t('notes.refunds'), ...testNotes(brief, tests)],
  };
}
