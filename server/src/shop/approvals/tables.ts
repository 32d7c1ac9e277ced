import { sql } from 'drizzle-orm';
import { boolean, index, json, pgTable, text } from 'drizzle-orm/pg-core';
import { time } from '../../database/columns.ts';
import type { Held, HoldReport } from '../../runtime/index.ts';

/** Held calls, for lists and messages. The session is the truth, and its two reports may come in either order. */
export const approvals = pgTable(
  'approvals',
  {
    hash: text().primaryKey(),
    held: json().$type<Held>(),
    ended: json().$type<HoldReport['ended']>(),
    person: text(),
    /** Somebody other than that person is to answer. */
    forStaff: boolean('for_staff').notNull().default(false),
    createdAt: time('created_at').notNull(),
  },
  (table) => [
    index('approvals_person').on(table.person, table.createdAt),
    index('approvals_age').on(table.createdAt),
    index('approvals_open').on(table.createdAt).where(sql`${table.forStaff} and ${table.ended} is null`),
  ],
);
