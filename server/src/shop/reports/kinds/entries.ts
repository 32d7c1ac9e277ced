import type { Period } from '@tillroll/shared';
import { and, asc, eq, sql } from 'drizzle-orm';
import type { Db } from '../../../database/connect.ts';
import { isAmong, prepared } from '../../../database/prepared.ts';
import type { PrintedDocument } from '../../../gateways/pdf/index.ts';
import { documents } from '../../documents/tables.ts';
import { charges } from '../../payments/tables.ts';
import { refusal } from '../../refusal.ts';
import { inBooks, readTakings } from './books.ts';
import type { Work } from './brief.ts';
import { sumOf } from './table.ts';

/** A condition for each day that has documents, so that they are read a day at a time. More documents than `most` are refused. */
export async function daysWithDocuments(db: Db, period: Period, most: number, work: Partial<Work>) {
  const takings = await readTakings(db, period);
  const count = sumOf(takings, (row) => row.documents);
  if (count > most) throw refusal('report_too_large', { number: count, most });
  let done = 0;
  /** To be called after each document. */
  function step() {
    work.signal?.throwIfAborted();
    work.onProgress?.(Math.min(1, ++done / count));
  }
  const days = [...new Set(takings.map(({ day }) => day))];
  return { step, days: days.map((day) => inBooks(documents, { from: day, to: day })) };
}

const printed = <Key extends keyof PrintedDocument>(key: Key) =>
  sql<PrintedDocument[Key]>`${documents.snapshot} -> ${sql.raw(`'${key}'`)}`;

const paidIt = and(
  eq(charges.order, documents.order),
  eq(documents.subject, 'payment'),
  sql`${charges.surplus} is null`,
);

const inOrderOfIssue = [printed('issuedAt'), asc(documents.serial), asc(documents.series)];

/** Decoding rows holds up every request, so they come a few at a time. */
const rowsAtOnce = 150;

const entriesNumbered = prepared((db) =>
  db
    .select({
      ...{ day: documents.day, number: documents.number, kind: printed('kind'), corrects: printed('corrects') },
      ...{ order: printed('orderNumber'), method: printed('method'), reference: printed('reference') },
      ...{ currency: printed('currency'), taxes: printed('taxes'), total: printed('total') },
      ...{ fee: charges.fee, feeCurrency: charges.feeCurrency },
    })
    .from(documents)
    .leftJoin(charges, paidIt)
    .where(isAmong(documents.number, 'numbers'))
    .orderBy(...inOrderOfIssue),
);

export type Entry = Awaited<ReturnType<typeof readEntries>>[number];

/** Every real document of a period in the order of issue, each receipt with the fee of the charge that paid it. */
export async function readEntries(db: Db, period: Period, most: number, work: Partial<Work>) {
  const entries = [];
  const { days, step } = await daysWithDocuments(db, period, most, work);
  for (const onDay of days) {
    const issued = await db
      .select({ number: documents.number })
      .from(documents)
      .where(onDay)
      .orderBy(...inOrderOfIssue);
    for (let start = 0; start < issued.length; start += rowsAtOnce) {
      const numbers = issued.slice(start, start + rowsAtOnce).map(({ number }) => number);
      for (const row of await entriesNumbered(db, { numbers })) {
        entries.push(row);
        step();
      }
    }
  }
  return entries;
}
