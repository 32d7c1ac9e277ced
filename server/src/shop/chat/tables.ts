import { bigint, bytea, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { time } from '../../database/columns.ts';
import { laneColumns, laneIndexes } from '../lanes.ts';

/** Telegram's updates, encrypted, until they are applied. A lane is a keyed hash of the sender. */
export const updates = pgTable('updates', { ...laneColumns(), sealed: bytea().notNull() }, (table) =>
  laneIndexes('updates', table),
);

/** Recent update ids. They start over at random after an idle week, so old ones must be forgotten. */
export const seenUpdates = pgTable('seen_updates', {
  id: bigint({ mode: 'number' }).primaryKey(),
  seenAt: time('seen_at').notNull(),
});

/** The message that shows a changing thing, such as an order, in a chat. */
export const cards = pgTable(
  'chat_cards',
  { chat: text().notNull(), name: text().notNull(), message: integer().notNull(), movedAt: time('moved_at').notNull() },
  (table) => [primaryKey({ columns: [table.chat, table.name] })],
);
