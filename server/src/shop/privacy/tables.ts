import { pgTable, text } from 'drizzle-orm/pg-core';
import { time } from '../../database/columns.ts';
import { customers } from '../customers/tables.ts';

/** Erasures that are not finished: waiting for orders and refunds, or done and due for their second pass. */
export const erasures = pgTable('erasures', {
  customer: text()
    .primaryKey()
    .references(() => customers.id),
  dueAt: time('due_at').notNull(),
});
