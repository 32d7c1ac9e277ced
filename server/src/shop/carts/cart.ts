import { eq, sql } from 'drizzle-orm';
import type { Db } from '../../database/connect.ts';
import type { LocalContext } from '../../runtime/index.ts';
import { sessionOf } from '../customers/flow.ts';
import { emit } from '../events.ts';
import { found } from '../refusal.ts';
import { carts } from './tables.ts';

export type Cart = typeof carts.$inferSelect;

export const personalFields = ['address', 'postcode', 'phone', 'note', 'company', 'taxId'] as const;

/** A cart with nothing chosen. */
export const cartOf = (customer: string, items: Cart['items']): Cart => ({
  ...{ customer, items, revision: 0, fulfilment: null, zone: null, slot: null, coupon: null },
  ...{ address: null, postcode: null, phone: null, note: null, company: null, taxId: null },
});

export async function readCart(db: Db, customer: string): Promise<Cart> {
  const [cart] = await db.select().from(carts).where(eq(carts.customer, customer));
  return cart ?? cartOf(customer, []);
}

/** The customer's cart, made if need be, and locked until the transaction ends. */
export async function lockCart(db: Db, customer: string) {
  const touch = { target: carts.customer, set: { fulfilment: carts.fulfilment } };
  return found((await db.insert(carts).values({ customer, items: [] }).onConflictDoUpdate(touch).returning())[0]);
}

export async function dropCart({ db }: LocalContext, customer: string) {
  await db.delete(carts).where(eq(carts.customer, customer));
}

export async function saveCart(context: LocalContext, customer: string, changes: Partial<Cart>) {
  const [saved] = await context.db
    .update(carts)
    .set({ ...changes, revision: sql`${carts.revision} + 1` })
    .where(eq(carts.customer, customer))
    .returning({ revision: carts.revision });
  context.signal({ ...sessionOf(customer), name: 'cartChanged' });
  if (saved) emit(context, 'cart.changed', `${customer}.${saved.revision}`, { customer, ...saved });
}
