import { integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { time } from '../../database/columns.ts';
import { customers } from '../customers/tables.ts';

export const broadcasts = pgTable('broadcasts', {
  id: text().primaryKey(),
  author: text().notNull(),
  /** Vault references. The first is for every language that has none of its own. */
  texts: jsonb().$type<{ language: string; text: string }[]>().notNull(),
  /** A preview goes only to its author. */
  status: text().$type<'preview' | 'sending' | 'done' | 'cancelled'>().notNull(),
  /** How many recipients there were at the start. */
  total: integer().notNull(),
  /** How many were put in the outbox, and how many of those have left it. */
  queued: integer().notNull().default(0),
  sent: integer().notNull().default(0),
  /** The last customer who was put in the outbox. */
  cursor: text().notNull().default(''),
  createdAt: time('created_at').notNull(),
});

/** Those who want no broadcasts. */
export const optOuts = pgTable('opt_outs', {
  customer: text()
    .primaryKey()
    .references(() => customers.id),
});
