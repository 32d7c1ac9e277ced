import { bigint, boolean, integer, pgTable, text } from 'drizzle-orm/pg-core';

/** One row while a staff group is linked. `title` is a vault reference. */
export const staffGroup = pgTable('staff_group', {
  only: integer().primaryKey().default(1),
  chatId: bigint('chat_id', { mode: 'number' }).notNull(),
  title: text().notNull(),
  /** False while the bot cannot write there. */
  reachable: boolean().notNull(),
});
