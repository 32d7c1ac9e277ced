import { hash } from 'node:crypto';
import { and, desc, eq, inArray, lt, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import type { Db } from '../../database/connect.ts';
import { customers } from '../customers/tables.ts';
import { orders } from '../orders/tables.ts';
import { cutPage } from '../paging.ts';
import { reveal } from '../personal.ts';
import { found } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { conversations, supportMessages } from './tables.ts';

const mostMessages = 200;
const pageSize = 50;

/** Null once the customer is erased. */
const words = z.string().nullable();

export const SupportMessage = z
  .object({
    id: z.int(),
    fromStaff: z.boolean(),
    text: words,
    order: z.object({ id: z.string(), number: z.int() }).nullable(),
    createdAt: z.int(),
  })
  .meta({ id: 'SupportMessage' });

export const Conversation = z
  .object({ id: z.string(), status: z.enum(['waiting', 'answered', 'closed']), name: words, last: words, at: z.int() })
  .meta({ id: 'Conversation' });

/** The id of a customer's open or next conversation. Two first messages at once get the same one. */
export async function currentConversation(db: Db, customer: string) {
  const closed = await db.$count(
    conversations,
    and(eq(conversations.customer, customer), eq(conversations.status, 'closed')),
  );
  return hash('sha256', `${customer} ${closed}`).slice(0, 20);
}

export const getConversation = async (db: Db, id: string) =>
  found((await db.select().from(conversations).where(eq(conversations.id, id)))[0]);

/** The latest messages of the conversations that match, oldest first. */
export async function readMessages(shop: Shop, match: SQL) {
  const { id, fromStaff, text, createdAt } = supportMessages;
  const rows = await shop.db
    .select({ id, fromStaff, text, createdAt, order: { id: orders.id, number: orders.number } })
    .from(supportMessages)
    .innerJoin(conversations, eq(conversations.id, supportMessages.conversation))
    .leftJoin(orders, eq(orders.id, supportMessages.order))
    .where(match)
    .orderBy(desc(id))
    .limit(mostMessages);
  const open = await reveal(
    shop,
    rows.map((row) => row.text),
  );
  return rows.reverse().map((row) => ({ ...row, text: open(row.text) }));
}

/** A page of conversations, the latest first. */
export async function readConversations(shop: Shop, match: SQL | undefined) {
  const { id, status, lastMessage } = conversations;
  const rows = await shop.db
    .select({
      id,
      status,
      lastMessage,
      name: customers.name,
      last: supportMessages.text,
      at: supportMessages.createdAt,
    })
    .from(conversations)
    .innerJoin(customers, eq(customers.id, conversations.customer))
    .innerJoin(supportMessages, eq(supportMessages.id, lastMessage))
    .where(match)
    .orderBy(desc(lastMessage))
    .limit(pageSize + 1);
  const { page, next } = cutPage(rows, pageSize, (row) => row.lastMessage);
  const open = await reveal(
    shop,
    page.flatMap(({ name, last }) => [name, last]),
  );
  return {
    items: page.map((row) => Conversation.parse({ ...row, name: open(row.name), last: open(row.last) })),
    next,
  };
}

export const listConversations = (shop: Shop, { show, cursor }: { show?: 'open' | 'closed'; cursor?: number }) =>
  readConversations(
    shop,
    and(
      inArray(conversations.status, show === 'closed' ? ['closed'] : ['waiting', 'answered']),
      cursor ? lt(conversations.lastMessage, cursor) : undefined,
    ),
  );
