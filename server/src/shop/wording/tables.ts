import { pgTable, primaryKey, text } from 'drizzle-orm/pg-core';

/** The texts that the owner has reworded. `key` is a full one, such as `bot:cart.empty`. */
export const wordings = pgTable(
  'wordings',
  { language: text().notNull(), key: text().notNull(), text: text().notNull() },
  (table) => [primaryKey({ columns: [table.language, table.key] })],
);
