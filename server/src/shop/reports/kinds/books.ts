import type { Period } from '@tillroll/shared';
import { and, asc, between, type Column, eq, inArray, not, notInArray, sql } from 'drizzle-orm';
import type { Db } from '../../../database/connect.ts';
import { salesSums, taxSums } from '../../documents/tables.ts';
import { realSeries } from '../../documents/tools.ts';
import { orders } from '../../orders/tables.ts';
import { adjustments, charges } from '../../payments/tables.ts';

export type Takings = typeof salesSums.$inferSelect;
export type Adjustment = Awaited<ReturnType<typeof readAdjustments>>[number];

const total = (column: Column) => sql`coalesce(sum(${column}), 0)`.mapWith(Number);

const within = (day: Column, { from, to }: Period) => between(day, from, to);

/** The real documents of a period. */
export const inBooks = (table: { day: Column; series: Column }, period: Period) =>
  and(within(table.day, period), inArray(table.series, realSeries));

/** Reads several things as they stood at one moment, so that they agree even while the shop is selling. */
export const atOneMoment = <Result>(db: Db, read: (db: Db) => Promise<Result>) =>
  db.transaction(read, { isolationLevel: 'repeatable read', accessMode: 'read only' });

export const readTakings = (db: Db, period: Period) =>
  db.select().from(salesSums).where(inBooks(salesSums, period)).orderBy(asc(salesSums.day));

export const readTaxes = (db: Db, period: Period) =>
  db
    .select({ currency: taxSums.currency, rate: taxSums.rate, net: total(taxSums.net), tax: total(taxSums.tax) })
    .from(taxSums)
    .where(inBooks(taxSums, period))
    .groupBy(taxSums.currency, taxSums.rate)
    .orderBy(asc(taxSums.rate));

export async function countTestDocuments(db: Db, period: Period) {
  const tests = and(within(salesSums.day, period), notInArray(salesSums.series, realSeries));
  return (
    (
      await db
        .select({ count: total(salesSums.documents) })
        .from(salesSums)
        .where(tests)
    )[0]?.count ?? 0
  );
}

export const readAdjustments = (db: Db, period: Period) =>
  db
    .select({
      ...{ day: adjustments.day, kind: adjustments.kind, reference: adjustments.reference },
      ...{ amount: adjustments.amount, currency: adjustments.currency },
      ...{ order: orders.number, method: charges.method, fee: charges.fee, feeCurrency: charges.feeCurrency },
    })
    .from(adjustments)
    .innerJoin(charges, eq(charges.id, adjustments.charge))
    .innerJoin(orders, eq(orders.id, charges.order))
    .where(and(within(adjustments.day, period), not(charges.test)))
    .orderBy(asc(adjustments.day), asc(adjustments.createdAt), asc(adjustments.id));

export const isDispute = ({ kind }: Adjustment) => kind === 'dispute_lost' || kind === 'dispute_won';

/** A payment that no order could take, or money given back with no credit note. */
export const isOutsideSales = ({ kind }: Adjustment) => !kind.startsWith('dispute_');
