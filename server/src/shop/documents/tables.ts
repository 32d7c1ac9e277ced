import { date, index, integer, jsonb, pgTable, primaryKey, text, unique } from 'drizzle-orm/pg-core';
import { money, time } from '../../database/columns.ts';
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

const sumKey = () => ({ day: date().notNull(), series: text().notNull(), currency: text().notNull() });

/** The documents of each day, added up as they are issued. A reversed credit note takes away from `refunds`. */
export const salesSums = pgTable(
  'sales_sums',
  {
    ...sumKey(),
    method: text().$type<PrintedDocument['method']>().notNull(),
    documents: integer().notNull(),
    orders: integer().notNull(),
    gross: money('gross').notNull(),
    discounts: money('discounts').notNull(),
    delivery: money('delivery').notNull(),
    taxAdded: money('tax_added').notNull(),
    sales: money('sales').notNull(),
    refunds: money('refunds').notNull(),
    /** In the sales, less that in the refunds. */
    tax: money('tax').notNull(),
  },
  (table) => [primaryKey({ columns: [table.day, table.series, table.currency, table.method] })],
);

export const taxSums = pgTable(
  'tax_sums',
  { ...sumKey(), rate: integer().notNull(), net: money('net').notNull(), tax: money('tax').notNull() },
  (table) => [primaryKey({ columns: [table.day, table.series, table.currency, table.rate] })],
);

/** Stands for delivery among the products, so that their sums come to the documents' totals. */
export const deliveryProduct = 0;

/** Kept by month as well, under its first day, because a large catalogue has many rows for each day. */
export const productSums = pgTable(
  'product_sums',
  {
    span: text().$type<'day' | 'month'>().notNull(),
    ...sumKey(),
    product: integer('product_id').notNull(),
    sold: integer().notNull(),
    sales: money('sales').notNull(),
    returned: integer().notNull(),
    refunds: money('refunds').notNull(),
  },
  (table) => [primaryKey({ columns: [table.span, table.day, table.series, table.currency, table.product] })],
);
