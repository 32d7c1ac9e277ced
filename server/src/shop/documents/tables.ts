import { date, index, integer, jsonb, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { time } from '../../database/columns.ts';
import type { PrintedDocument } from '../../gateways/pdf/index.ts';
import { orders } from '../orders/tables.ts';

/** A row never changes. In its snapshot, the buyer's details, the note and the reason are vault references. */
export const documents = pgTable(
  'documents',
  {
    series: text().notNull(),
    serial: integer().notNull(),
    number: text().primaryKey(),
    order: text('order_id')
      .notNull()
      .references(() => orders.id),
    /** What it records: `payment`, or a refund's id and `succeeded` or `failed`. Each is recorded once. */
    subject: text().notNull(),
    /** The shop's day when it was issued. */
    day: date().notNull(),
    snapshot: jsonb().$type<PrintedDocument>().notNull(),
  },
  (table) => [unique('documents_subject').on(table.order, table.subject), index('documents_day').on(table.day)],
);

/** The vault's subjects that hold the companies on erased customers' invoices, and when each is erased in its turn. */
export const keptBuyers = pgTable('kept_buyers', {
  subject: text().primaryKey(),
  expiresAt: time('expires_at').notNull(),
});

/** The last serial of each series. It is taken in the document's transaction, so no number is ever skipped. */
export const counters = pgTable('document_counters', { series: text().primaryKey(), last: integer().notNull() });
