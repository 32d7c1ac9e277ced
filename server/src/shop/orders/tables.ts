import { sql } from 'drizzle-orm';
import { boolean, index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import type { z } from 'zod';
import { time } from '../../database/columns.ts';
import type { FrozenOrder, Fulfilment } from '../carts/quote.ts';
import { customers } from '../customers/tables.ts';
import type { Method } from '../payments/method.ts';
import type { Ending, Status } from './status.ts';

export const orders = pgTable(
  'orders',
  {
    id: text().primaryKey(),
    number: integer().notNull().unique().generatedAlwaysAsIdentity(),
    customer: text()
      .notNull()
      .references(() => customers.id),
    status: text().$type<Status>().notNull(),
    ending: text().$type<z.infer<typeof Ending>>(),
    fulfilment: text().$type<Fulfilment>().notNull(),
    method: text().$type<Method>().notNull(),
    currency: text().notNull(),
    /** Names and prices as they were at checkout. */
    priced: jsonb().$type<FrozenOrder>().notNull(),
    /** For each line, the units of counted stock that the order has out of the shop. */
    units: jsonb().$type<number[]>().notNull(),
    coupon: text(),
    zone: text(),
    /** Vault references, from here to `tracking`. */
    name: text(),
    address: text(),
    postcode: text(),
    phone: text(),
    note: text(),
    company: text(),
    taxId: text('tax_id'),
    tracking: text(),
    /** Paid with a provider's test keys in a real shop. */
    test: boolean().notNull().default(false),
    createdAt: time('created_at').notNull(),
    /** When it ends if it is still unpaid. */
    expiresAt: time('expires_at').notNull(),
    paidAt: time('paid_at'),
    pickupAt: time('pickup_at'),
    /** When it reached staff, and when they were last reminded of it. */
    confirmedAt: time('confirmed_at'),
    remindedAt: time('reminded_at'),
  },
  (table) => [
    index('orders_customer').on(table.customer, table.number),
    index('orders_under_way').on(table.number).where(sql`${table.status} not in ('done', 'expired', 'cancelled')`),
  ],
);

/** Something offered to one customer at a price of its own. */
export const offers = pgTable('offers', {
  id: text().primaryKey(),
  customer: text()
    .notNull()
    .references(() => customers.id),
  currency: text().notNull(),
  priced: jsonb().$type<FrozenOrder>().notNull(),
  /** A vault reference, which becomes the order's note. */
  note: text(),
  expiresAt: time('expires_at').notNull(),
  /** The newest order that took it. */
  order: text(),
});
