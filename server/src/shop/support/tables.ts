import { boolean, index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { time } from '../../database/columns.ts';
import { customers } from '../customers/tables.ts';

export const conversations = pgTable(
  'conversations',
  {
    id: text().primaryKey(),
    customer: text()
      .notNull()
      .references(() => customers.id),
    /** `waiting` is for staff's answer. */
    status: text().$type<'waiting' | 'answered' | 'closed'>().notNull(),
    lastMessage: integer('last_message').notNull(),
  },
  (table) => [
    index('conversations_customer').on(table.customer),
    index('conversations_status').on(table.status, table.lastMessage),
  ],
);

/** `text` is a vault reference under the customer's subject, whoever wrote it. */
export const supportMessages = pgTable(
  'support_messages',
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    /** The request's key, so that a repeat adds nothing. */
    key: text().notNull().unique(),
    conversation: text().notNull(),
    fromStaff: boolean('from_staff').notNull(),
    text: text().notNull(),
    order: text('order_id'),
    createdAt: time('created_at').notNull(),
  },
  (table) => [index('support_messages_conversation').on(table.conversation, table.id)],
);
