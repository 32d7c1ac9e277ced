import { boolean, index, integer, json, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { time } from '../../database/columns.ts';
import type { Content, Question } from './messages.ts';
import type { Version } from './version.ts';

export const ownFlows = pgTable('own_flows', {
  name: text().primaryKey(),
  approved: json().$type<Version>(),
  pending: json().$type<Version>(),
  running: boolean().notNull().default(false),
  /** The vault reference of the secret that signs its webhooks. */
  secret: text().notNull(),
  /** The key of the session that keeps its schedule. Any earlier one ends when it wakes. */
  clock: text(),
  /** The newest refusal that ended a run, as `state: code`. */
  problem: text(),
  problemAt: time('problem_at'),
});

/** How much of a limit a flow has used in the present window, for one person or for the staff. */
export const flowUsage = pgTable(
  'flow_usage',
  {
    person: text().notNull(),
    flow: text().notNull(),
    kind: text().notNull(),
    until: time('until').notNull(),
    used: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.person, table.flow, table.kind] })],
);

/** What flows have said and asked. Personal data in them, a typed text too, is vault references. */
export const flowMessages = pgTable(
  'flow_messages',
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    flow: text().notNull(),
    /** Whom the run is about, who is its reader only if it is addressed to the customer. */
    customer: text(),
    content: json().$type<Content>().notNull(),
    question: json().$type<Question>(),
    session: text(),
    answer: json().$type<{ value: string | number }>(),
    closesAt: time('closes_at').notNull(),
  },
  (table) => [index('flow_messages_customer').on(table.customer), index('flow_messages_closing').on(table.closesAt)],
);
