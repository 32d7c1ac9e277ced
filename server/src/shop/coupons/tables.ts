import { index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { time } from '../../database/columns.ts';

export const coupons = pgTable('coupons', {
  /** In upper case. */
  code: text().primaryKey(),
  discount: jsonb().$type<{ percent: number } | { amount: number }>().notNull(),
  startsAt: time('starts_at'),
  endsAt: time('ends_at'),
  limit: integer('use_limit'),
  limitPerCustomer: integer('limit_per_customer'),
});

/** A use counts from checkout, and is given back if the order ends unfulfilled. */
export const couponUses = pgTable(
  'coupon_uses',
  {
    order: text('order_id').primaryKey(),
    code: text()
      .notNull()
      .references(() => coupons.code),
    customer: text().notNull(),
  },
  (table) => [index('coupon_uses_code').on(table.code, table.customer)],
);
