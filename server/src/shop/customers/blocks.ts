import { createHmac } from 'node:crypto';
import { dayMs } from '@tillroll/shared';
import { and, eq, gt, lte } from 'drizzle-orm';
import { z } from 'zod';
import type { Db } from '../../database/connect.ts';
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
const hashOf = async ({ keyFor }: Shop, context: LocalContext, telegram: string) =>
  createHmac('sha256', keyFor('kept blocks'))
    .update(found(await revealOne(context, telegram)))
    .digest('base64url');

/** Lets a block outlive the erasure of its customer. `telegram` is the vault's reference to their account. */
export async function keepBlock(shop: Shop, context: LocalContext, telegram: string) {
  const kept = { hash: await hashOf(shop, context, telegram), expiresAt: context.now + keptMs };
  await context.db.insert(keptBlocks).values(kept).onConflictDoUpdate({ target: keptBlocks.hash, set: kept });
}

/** Whether a newcomer was blocked before they were erased. If so the block becomes theirs again, for staff to lift. */
export async function takeKeptBlock(shop: Shop, context: LocalContext, telegram: string) {
  const match = and(eq(keptBlocks.hash, await hashOf(shop, context, telegram)), gt(keptBlocks.expiresAt, context.now));
  return (await context.db.delete(keptBlocks).where(match).returning()).length > 0;
}

export async function forgetOldBlocks({ db, now }: Shop) {
  await db.delete(keptBlocks).where(lte(keptBlocks.expiresAt, now()));
}
