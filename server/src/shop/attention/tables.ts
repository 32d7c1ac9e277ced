import { sql } from 'drizzle-orm';
import { index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import type { z } from 'zod';
import { time } from '../../database/columns.ts';
import type { Actions, Facts, Kind } from './item.ts';

export const attention = pgTable(
  'attention',
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    kind: text().$type<z.infer<typeof Kind>>().notNull(),
    order: text('order_id'),
    /** The session, refund, dispute or charge that it is about. */
    about: text().notNull(),
    facts: jsonb().$type<z.infer<typeof Facts>>().notNull(),
    actions: jsonb().$type<Actions>().notNull(),
    createdAt: time('created_at').notNull(),
    settledAt: time('settled_at'),
  },
  (table) => [index('attention_open').on(table.order).where(sql`${table.settledAt} is null`)],
);
