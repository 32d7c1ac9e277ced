import type { PricedRefund } from '@tillroll/shared';
import { sql } from 'drizzle-orm';
import { bigint, boolean, date, index, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { money, time } from '../../database/columns.ts';
import type { Surplus } from '../notices/notice.ts';
import type { Method, Sale } from './method.ts';

/** What an order is owed. Whatever touches an order's money locks this row first. */
export const bills = pgTable('bills', {
  order: text('order_id').primaryKey(),
  customer: text().notNull(),
  amount: money('amount').notNull(),
  currency: text().notNull(),
  status: text().$type<'open' | 'paid' | 'void'>().notNull(),
});

const ofBill = () =>
  text('order_id')
    .notNull()
    .references(() => bills.order);

/** An attempt to pay online. It is `queued` until the one before it has closed, so that only one can be paid. */
export const payments = pgTable(
  'payments',
  {
    id: text().primaryKey(),
    order: ofBill(),
    sale: jsonb().$type<Sale>().notNull(),
    /** Made with a provider's test keys in a real shop. */
    test: boolean().notNull(),
    status: text().$type<'queued' | 'preparing' | 'open' | 'processing' | 'paid' | 'closed'>().notNull(),
    /** The shop has asked for it to end. */
    stopped: boolean().notNull().default(false),
    reference: text().unique(),
    url: text(),
    /** The error code of a provider's refusal to open it. */
    problem: text(),
    /** When Telegram was last told to go ahead with the charge. */
    approvedAt: time('approved_at'),
    /** When to ask Stripe about it next. */
    checkAt: time('check_at'),
  },
  (table) => [
    index('payments_order').on(table.order),
    index('payments_check').on(table.checkAt).where(sql`${table.checkAt} is not null`),
  ],
);

/** Money that arrived. One charge pays an order; any other is `surplus` and goes back. */
export const charges = pgTable(
  'charges',
  {
    /** The method and the provider's reference. */
    id: text().primaryKey(),
    order: ofBill(),
    method: text().$type<Method>().notNull(),
    reference: text().notNull(),
    amount: money('amount').notNull(),
    currency: text().notNull(),
    test: boolean().notNull(),
    surplus: text().$type<Surplus>(),
    createdAt: time('created_at').notNull(),
    /** What Stripe kept of it, once that is known, and until then when to ask next. */
    fee: money('fee'),
    feeCurrency: text('fee_currency'),
    feeCheckAt: time('fee_check_at'),
  },
  (table) => [
    index('charges_order').on(table.order),
    index('charges_fee_check').on(table.feeCheckAt).where(sql`${table.feeCheckAt} is not null`),
  ],
);

const ofCharge = () =>
  text('charge_id')
    .notNull()
    .references(() => charges.id);

export const refunds = pgTable(
  'refunds',
  {
    id: text().primaryKey(),
    order: ofBill(),
    charge: ofCharge(),
    amount: money('amount').notNull(),
    /** Its share of the order's lines and taxes. Surplus was never in the books, and has none. */
    priced: jsonb().$type<PricedRefund>(),
    status: text().$type<'pending' | 'succeeded' | 'failed'>().notNull(),
    /** Staff give the money back themselves. */
    byHand: boolean('by_hand').notNull(),
    reference: text(),
    /** A vault reference. */
    reason: text(),
    createdAt: time('created_at').notNull(),
  },
  (table) => [
    index('refunds_order').on(table.order),
    index('refunds_pending').on(table.charge).where(sql`${table.status} = 'pending'`),
  ],
);

export const disputes = pgTable(
  'disputes',
  {
    id: text().primaryKey(),
    order: ofBill(),
    charge: ofCharge(),
    amount: money('amount').notNull(),
    /** Stripe's status. */
    stage: text().notNull(),
    dueBy: time('due_by'),
    seenAt: time('seen_at').notNull(),
  },
  (table) => [index('disputes_order').on(table.order)],
);

/** Money that came or went with no receipt or credit note. A row never changes: a later one undoes it. */
export const adjustments = pgTable(
  'adjustments',
  {
    id: text().primaryKey(),
    charge: ofCharge(),
    kind: text()
      .$type<'surplus' | 'returned' | 'return_failed' | 'dispute_lost' | 'dispute_won' | 'dispute_fee'>()
      .notNull(),
    /** Negative when the money left the shop. */
    amount: money('amount').notNull(),
    currency: text().notNull(),
    reference: text(),
    /** The shop's day when it was booked. */
    day: date().notNull(),
    createdAt: time('created_at').notNull(),
  },
  (table) => [index('adjustments_day').on(table.day)],
);

/** How far each provider's own records have been read. */
export const sweeps = pgTable('sweeps', {
  provider: text().primaryKey(),
  position: bigint({ mode: 'number' }).notNull(),
});
