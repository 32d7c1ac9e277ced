import { eq, lte } from 'drizzle-orm';
import { z } from 'zod';
import { type LocalContext, localTool } from '../../runtime/index.ts';
import { operator } from '../access.ts';
import { lockCart } from '../carts/cart.ts';
import { findCustomer, getCustomer } from '../customers/queries.ts';
import { isLastOwner, lockPeople, lockPeopleAsOwner } from '../customers/roles.ts';
import { nothing, slug } from '../fields.ts';
import { announce } from '../news.ts';
import { dropNotices, hasNotices } from '../notices/outbox.ts';
import { found, refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { Erasure, unfinishedOrders } from './standing.ts';
import { erasures } from './tables.ts';

/** A request that was under way during an erasure may still store something, so the erasure is repeated this much later. */
const secondPassMs = 60_000;

const Whose = z.object({ customer: slug });

async function destroyData(shop: Shop, context: LocalContext, customer: string) {
  const { db, vault } = context;
  await shop.forget(context, customer);
  await dropNotices(db, customer);
  await vault.erase(db, customer);
}

async function schedule({ db }: LocalContext, customer: string, dueAt: number) {
  await db
    .insert(erasures)
    .values({ customer, dueAt })
    .onConflictDoUpdate({ target: erasures.customer, set: { dueAt } });
}

async function dropRequest(context: LocalContext, customer: string) {
  await context.db.delete(erasures).where(eq(erasures.customer, customer));
  announce(context, { topic: 'people', person: customer, right: 'own' });
  return null;
}

async function eraseOrWait(shop: Shop, context: LocalContext, id: string): Promise<z.infer<typeof Erasure>> {
  const { db, now } = context;
  // Placing an order locks the cart too, so none can slip in after this look.
  await lockCart(db, id);
  const waitsFor = await unfinishedOrders(db, id);
  if (waitsFor.length > 0) {
    await schedule(context, id, now);
    announce(context, { topic: 'people', person: id, right: 'own' });
    return { status: 'waiting', waitsFor };
  }
  await destroyData(shop, context, id);
  await schedule(context, id, now + secondPassMs);
  return { status: 'erased', waitsFor };
}

/** Erases a person now, or as soon as their orders and refunds are finished. */
export const eraseTool = (shop: Shop) =>
  localTool({
    name: 'privacy.erase',
    input: Whose,
    output: Erasure,
    async run({ customer }, context) {
      await (context.actor.id === customer ? lockPeople : lockPeopleAsOwner)(context);
      if (await isLastOwner(context, customer)) throw refusal('last_owner');
      return eraseOrWait(shop, context, found(await findCustomer(context.db, customer)).id);
    },
  });

export const withdrawErasure = localTool({
  name: 'privacy.withdraw',
  input: Whose,
  output: nothing,
  async run({ customer }, context) {
    await lockPeople(context);
    found(await findCustomer(context.db, customer));
    return dropRequest(context, customer);
  },
});

export const resumeTool = (shop: Shop) =>
  localTool({
    name: 'privacy.resume',
    input: Whose,
    output: nothing,
    async run({ customer: id }, context) {
      await lockPeople(context);
      if ((await context.db.$count(erasures, eq(erasures.customer, id))) === 0) return null;
      const customer = await getCustomer(context.db, id);
      if (customer.erasedAt !== null) await destroyData(shop, context, id);
      // Whoever has become the last owner while they waited has to stay.
      if (customer.erasedAt !== null || (await isLastOwner(context, id))) return dropRequest(context, id);
      await eraseOrWait(shop, context, id);
      return null;
    },
  });

/** Carries on with the erasures that have nothing left to wait for, not even the last message about an order. */
export async function resumeErasures(shop: Shop) {
  const { db, runtime, now } = shop;
  for (const { customer } of await db.select().from(erasures).where(lte(erasures.dueAt, now()))) {
    const busy = (await unfinishedOrders(db, customer)).length > 0 || (await hasNotices(db, customer));
    if (!busy) await runtime.call(resumeTool(shop), { customer }, operator);
  }
}
