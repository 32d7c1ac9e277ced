import { and, count, eq, gt, lte, sql } from 'drizzle-orm';
import { z } from 'zod';
import type { Db } from '../../database/connect.ts';
import { localTool } from '../../runtime/index.ts';
import { customers } from '../customers/tables.ts';
import { nothing } from '../fields.ts';
import { announce } from '../news.ts';
import { optOuts } from './tables.ts';

const isRecipient = and(
  eq(customers.reachable, true),
  eq(customers.blocked, false),
  sql`not exists (select from ${optOuts} where ${optOuts.customer} = ${customers.id})`,
);

export const countRecipients = (db: Db) => db.$count(customers, isRecipient);

export const recipientsByLanguage = (db: Db) =>
  db
    .select({ language: customers.language, recipients: count() })
    .from(customers)
    .where(isRecipient)
    .groupBy(customers.language);

/** The next recipients in id order, among those who had met the shop when the broadcast began. */
export async function nextRecipients(
  db: Db,
  { cursor, createdAt }: { cursor: string; createdAt: number },
  most: number,
) {
  const match = and(isRecipient, gt(customers.id, cursor), lte(customers.createdAt, createdAt));
  const rows = await db.select({ id: customers.id }).from(customers).where(match).orderBy(customers.id).limit(most);
  return rows.map(({ id }) => id);
}

export const isSubscribed = async (db: Db, customer: string) =>
  (await db.$count(optOuts, eq(optOuts.customer, customer))) === 0;

export async function dropOptOut(db: Db, customer: string) {
  await db.delete(optOuts).where(eq(optOuts.customer, customer));
}

export const subscribe = localTool({
  name: 'broadcast.subscribe',
  input: z.object({ customer: z.string(), subscribed: z.boolean() }),
  output: nothing,
  async run({ customer, subscribed }, context) {
    if (subscribed) await dropOptOut(context.db, customer);
    else await context.db.insert(optOuts).values({ customer }).onConflictDoNothing();
    announce(context, { topic: 'broadcast', person: customer });
    return null;
  },
});
