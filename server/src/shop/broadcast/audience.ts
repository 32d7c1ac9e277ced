import { and, eq, gt, lte, sql } from 'drizzle-orm';
import { z } from 'zod';
import type { Db } from '../../database/connect.ts';
import { localTool } from '../../runtime/index.ts';
import { customers } from '../customers/tables.ts';
import { nothing } from '../fields.ts';
import { announce } from '../news.ts';
import { optOuts } from './tables.ts';

const isInReach = sql`${customers.reachable} and not ${customers.blocked}`;
const isRecipient = and(
  isInReach,
  sql`not exists (select from ${optOuts} where ${optOuts.customer} = ${customers.id})`,
);

export const countRecipients = (db: Db) => db.$count(customers, isRecipient);

/** Those in reach, which one small index can count, less those who opted out. */
export async function recipientsByLanguage(db: Db) {
  const rows = await db.execute<{ language: string; recipients: number }>(sql`
    select language, sum(people)::int as recipients from (
      select language, count(*) as people from ${customers} where ${isInReach} group by 1
      union all
      select language, -count(*) from ${customers}
      where id = any(array(select customer from ${optOuts})) and ${isInReach} group by 1
    ) as counted group by 1 having sum(people) > 0`);
  return [...rows];
}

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
