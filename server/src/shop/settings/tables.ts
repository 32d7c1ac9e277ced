import { boolean, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { time } from '../../database/columns.ts';

/** One row, which holds the settings that were chosen. */
export const settings = pgTable('settings', {
  only: integer().primaryKey().default(1),
  chosen: jsonb().$type<Record<string, unknown>>().notNull(),
});

/** One row, which says whose data this is. */
export const installation = pgTable('installation', {
  only: integer().primaryKey().default(1),
  id: text().notNull(),
  demo: boolean().notNull(),
  keyCheck: text('key_check').notNull(),
  createdAt: time('created_at').notNull(),
  /** The ids of the bot and the Stripe account, once they are known. */
  bot: text(),
  stripe: text(),
});
