import { integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { time } from '../../database/columns.ts';
import { customers } from '../customers/tables.ts';

export interface CartItem {
  variant: number;
  /** Sorted, so that the same choice is the same item. */
  extras: string[];
  quantity: number;
}

/** One cart for each customer, with their choices for checkout. From `address` on, the columns are vault references. */
export const carts = pgTable('carts', {
  customer: text()
    .primaryKey()
    .references(() => customers.id),
  items: jsonb().$type<CartItem[]>().notNull(),
  /** Counts its changes. */
  revision: integer().notNull().default(0),
  fulfilment: text().$type<'pickup' | 'delivery'>(),
  zone: text(),
  slot: time('slot'),
  coupon: text(),
  address: text(),
  postcode: text(),
  phone: text(),
  note: text(),
  company: text(),
  taxId: text('tax_id'),
});
