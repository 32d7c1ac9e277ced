import { boolean, index, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { time } from '../../database/columns.ts';
import type { Role } from '../access.ts';

/** One message to the assistant and what came of it. `question`, `transcript` and `answer` are vault references. */
export const assistantTurns = pgTable(
  'assistant_turns',
  {
    id: text().primaryKey(),
    person: text().notNull(),
    /** Staff write about customers, so their turns go whenever anybody is erased. */
    byStaff: boolean('by_staff').notNull(),
    /** The chat message that asked. */
    message: integer(),
    question: text().notNull(),
    /** The model's replies, each but the last followed by the result of its call. */
    transcript: text().array().notNull(),
    tokens: integer().notNull().default(0),
    status: text().$type<'working' | 'answered' | 'handedOver' | 'failed'>().notNull().default('working'),
    answer: text(),
    createdAt: time('created_at').notNull(),
  },
  (table) => [index('assistant_turns_person').on(table.person, table.createdAt)],
);

/** Requests to the model on one of the shop's days: a row for each person, and one for the whole shop. */
export const modelUsage = pgTable(
  'model_usage',
  { day: text().notNull(), payer: text().notNull(), requests: integer().notNull() },
  (table) => [primaryKey({ columns: [table.day, table.payer] })],
);

/** Bearer tokens for MCP, by hash. `name` is a vault reference. */
export const mcpTokens = pgTable('mcp_tokens', {
  id: integer().primaryKey().generatedAlwaysAsIdentity(),
  hash: text().notNull().unique(),
  name: text().notNull(),
  /** Whom it acts for, and who confirms its changes. */
  person: text().notNull(),
  role: text().$type<Role>().notNull(),
  createdAt: time('created_at').notNull(),
});
