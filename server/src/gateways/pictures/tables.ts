import { bytea, pgTable, text } from 'drizzle-orm/pg-core';

/** Large is a JPEG, which Telegram needs; small is a WebP, for lists. */
export const pictures = pgTable('pictures', {
  id: text().primaryKey(),
  large: bytea().notNull(),
  small: bytea().notNull(),
});
