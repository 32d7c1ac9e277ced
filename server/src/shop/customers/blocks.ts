import { createHmac } from 'node:crypto';
import { dayMs } from '@tillroll/shared';
import { and, eq, gt, lte } from 'drizzle-orm';
import { z } from 'zod';
import type { Db } from '../../database/connect.ts';
import { given, prepared } from '../../database/prepared.ts';
import { type LocalContext, localTool } from '../../runtime/index.ts';
import { nothing, slug } from '../fields.ts';
import { announce } from '../news.ts';
import { revealOne } from '../personal.ts';
import { found, refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { findCustomer, getCustomer } from './queries.ts';
import { lockPeople } from './roles.ts';
import { customers, keptBlocks } from './tables.ts';

/** How long a block outlives an erasure. */
export const blockDays = 365;
const keptMs = blockDays * dayMs;

export const setBlocked = localTool({
  name: 'customer.setBlocked',
  input: z.object({ id: slug, blocked: z.boolean() }),
  output: nothing,
  async run({ id, blocked }, context) {
    await lockPeople(context);
    if (found(await findCustomer(context.db, id)).role !== 'customer') throw refusal('staff_not_blockable');
    await context.db.update(customers).set({ blocked }).where(eq(customers.id, id));
    announce(context, { topic: 'me', person: id });
    announce(context, { topic: 'people', right: 'customers' });
    return null;
  },
});

/** The customer, for what a block forbids: ordering, and writing to staff. */
export async function unblockedCustomer(db: Db, id: string) {
  const customer = await getCustomer(db, id);
  if (customer.blocked) throw refusal('blocked');
  return customer;
}

/** Its key is not that of the vault's look-ups, so nothing joins it to the customer who was erased. */
const hashOf = ({ keyFor }: Shop, account: string) =>
  createHmac('sha256', keyFor('kept blocks')).update(account).digest('base64url');

/** Lets a block outlive the erasure of its customer. `telegram` is the vault's reference to their account. */
export async function keepBlock(shop: Shop, context: LocalContext, telegram: string) {
  const kept = { hash: hashOf(shop, found(await revealOne(context, telegram))), expiresAt: context.now + keptMs };
  await context.db.insert(keptBlocks).values(kept).onConflictDoUpdate({ target: keptBlocks.hash, set: kept });
}

const takeBlocks = prepared((db) =>
  db
    .delete(keptBlocks)
    .where(and(eq(keptBlocks.hash, given('hash')), gt(keptBlocks.expiresAt, given('now'))))
    .returning(),
);

/** Whether a newcomer was blocked before they were erased. If so the block becomes theirs again, for staff to lift. */
export async function takeKeptBlock(shop: Shop, { db, now }: LocalContext, account: string) {
  return (await takeBlocks(db, { hash: hashOf(shop, account), now })).length > 0;
}

export async function forgetOldBlocks({ db, now }: Shop) {
  await db.delete(keptBlocks).where(lte(keptBlocks.expiresAt, now()));
}
