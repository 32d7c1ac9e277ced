import { dayOf, formatMoney, type Period } from '@tillroll/shared';
import { and, asc, eq, ne, not, notInArray, sql } from 'drizzle-orm';
import type { Db } from '../../../database/connect.ts';
import type { Figure } from '../../../gateways/pdf/index.ts';
import { documents } from '../../documents/tables.ts';
import { isUnderWay } from '../../orders/order.ts';
import { orders } from '../../orders/tables.ts';
import { ByHand } from '../../payments/method.ts';
import { bills, charges, refunds } from '../../payments/tables.ts';
import type { Shop } from '../../shop.ts';
import {
  type Adjustment,
  atOneMoment,
  countTestDocuments,
  inBooks,
  isOutsideSales,
  readAdjustments,
  readTakings,
  readTaxes,
  type Takings,
} from './books.ts';
import { type Brief, currenciesOf, type Findings, inCurrency, titleIn } from './brief.ts';
import { fieldsOf, moneyIn, sumOf, tableOf } from './table.ts';
import { methodName, minus, moved, taxTable, testNotes, totalsOf } from './takings.ts';

const mostOpenListed = 500;

const methodOrder = ['cash', 'stripe', 'telegram', 'transfer', 'stars', 'free'] as const;

const isOpen = and(isUnderWay, not(orders.test));

const readOpenOrders = (db: Db) =>
  db
    .select({
      ...{ number: orders.number, createdAt: orders.createdAt, status: orders.status, method: orders.method },
      ...{ currency: bills.currency, total: bills.amount, bill: bills.status },
    })
    .from(orders)
    .innerJoin(bills, eq(bills.order, orders.id))
    .where(isOpen)
    .orderBy(asc(orders.number))
    .limit(mostOpenListed);

/** Refunds of online payments that staff made themselves. The shop is not told whether they came out of the drawer. */
const readHandedBack = (db: Db, period: Period) =>
  db
    .select({ currency: charges.currency, amount: sql`sum(${refunds.amount})`.mapWith(Number) })
    .from(documents)
    .innerJoin(
      refunds,
      and(eq(refunds.order, documents.order), eq(documents.subject, sql`${refunds.id} || ' succeeded'`)),
    )
    .innerJoin(charges, eq(charges.id, refunds.charge))
    .where(
      and(
        inBooks(documents, period),
        ne(documents.subject, 'payment'),
        refunds.byHand,
        notInArray(charges.method, ByHand.options),
      ),
    )
    .groupBy(charges.currency);

function byMethod(takings: Takings[], adjustments: Adjustment[]) {
  return methodOrder.flatMap((method) => {
    const isIts = (row: { method: string }) => row.method === method;
    if (!takings.some(isIts) && !adjustments.some(isIts)) return [];
    const [totals, outside] = [totalsOf(takings.filter(isIts)), moved(adjustments.filter(isIts))];
    return { ...totals, method, outside, taken: totals.net + outside };
  });
}

type Taken = ReturnType<typeof byMethod>[number];

function takingsTable(brief: Brief, currency: string, rows: Taken[]) {
  const { t } = brief;
  const { text, count, money } = fieldsOf<Taken>(currency);
  const fields = [
    text(t('paymentMethod'), ({ method }) => methodName(brief, method)),
    count(t('orders'), (row) => row.orders),
    money(t('sales'), ({ sales }) => sales),
    money(t('refunds'), (row) => minus(row.refunds)),
    ...(rows.some(({ outside }) => outside !== 0) ? [money(t('outsideSales'), ({ outside }) => outside)] : []),
    money(t('common:total'), ({ taken }) => taken),
  ];
  return tableOf(titleIn(brief, currency, t('takings')), rows, fields, t('common:total'));
}

function figuresOf(brief: Brief, currency: string, rows: Taken[]): Figure[] {
  const { t } = brief;
  const figure = (label: string, ...methods: Taken['method'][]) => {
    const value = sumOf(rows, ({ method, taken }) => (methods.includes(method) ? taken : 0));
    return { ...moneyIn(currency), label, value, before: null };
  };
  if (currency === 'XTR') return [figure(t('stars'), 'stars')];
  const transfers = rows.some(({ method }) => method === 'transfer') ? [figure(t('method.transfer'), 'transfer')] : [];
  return [figure(t('cashToCount'), 'cash'), figure(t('cards'), 'stripe', 'telegram'), ...transfers].map((one) => ({
    ...one,
    label: titleIn(brief, currency, one.label),
  }));
}

function openTable(brief: Brief, currency: string, rows: Awaited<ReturnType<typeof readOpenOrders>>) {
  const { t, settings } = brief;
  const { text, day, money } = fieldsOf<(typeof rows)[number]>(currency);
  const fields = [
    text(t('order'), ({ number }) => String(number)),
    day(t('day'), ({ createdAt }) => dayOf(createdAt, settings.timezone)),
    text(t('state'), ({ status }) => t(`common:status.${status}`)),
    text(t('paymentMethod'), ({ method }) => methodName(brief, method)),
    money(t('common:total'), ({ total }) => total),
    money(t('common:unpaid'), ({ total, bill }) => (bill === 'open' ? total : 0)),
  ];
  return tableOf(titleIn(brief, currency, t('openOrders')), rows, fields, t('common:total'));
}

/** What should be in the drawer and with each provider, and the orders that are open now. */
export async function close({ db }: Shop, brief: Brief): Promise<Findings> {
  const { t, period, language } = brief;
  const [takings, taxes, adjustments, handedBack, open, openCount, tests] = await atOneMoment(db, (moment) =>
    Promise.all([
      readTakings(moment, period),
      readTaxes(moment, period),
      readAdjustments(moment, period).then((rows) => rows.filter(isOutsideSales)),
      readHandedBack(moment, period),
      readOpenOrders(moment),
      moment.$count(orders, isOpen),
      countTestDocuments(moment, period),
    ]),
  );
  const parts = currenciesOf(brief, [...takings, ...adjustments, ...open]).map((currency) => ({
    currency,
    rows: byMethod(inCurrency(takings, currency), inCurrency(adjustments, currency)),
  }));
  const tables = parts.flatMap(({ currency, rows }) => [
    takingsTable(brief, currency, rows),
    ...(currency === 'XTR' ? [] : [taxTable(brief, taxes, currency)]),
  ]);
  tables.push(...parts.map(({ currency }) => openTable(brief, currency, inCurrency(open, currency))));
  return {
    figures: [
      ...parts.flatMap(({ currency, rows }) => figuresOf(brief, currency, rows)),
      { type: 'count', label: t('openOrders'), value: openCount, before: null },
    ],
    charts: [],
    tables: tables.filter(({ rows }, index) => index === 0 || rows.length > 0),
    notes: [
      t('notes.cash'),
      ...handedBack.map(({ amount, currency }) =>
        t('notes.handedBack', { amount: formatMoney(amount, currency, language) }),
      ),
      ...(openCount > 0 ? [t('notes.open')] : []),
      ...(openCount > open.length ? [t('notes.oldest', { most: open.length })] : []),
      ...testNotes(brief, tests),
    ],
  };
}
