import { index, pgTable, text } from 'drizzle-orm/pg-core';
import { time } from '../../database/columns.ts';

/** An order's place in a pickup slot. It is taken at checkout, and given back if the order ends unfulfilled. */
export const slotPlaces = pgTable(
  'slot_places',
  { order: text('order_id').primaryKey(), at: time('at').notNull() },
  (table) => [index('slot_places_at').on(table.at)],
);
