import { eq, getColumns } from 'drizzle-orm';
import type { Db } from '../../database/connect.ts';
import { type Given, given, prepared, preparedWrite } from '../../database/prepared.ts';
import type { LocalContext } from '../../runtime/index.ts';
import { customerSession } from '../customers/flow.ts';
import { hasCartMessage } from '../customers/queries.ts';
import { emit } from '../events.ts';
import { announce } from '../news.ts';
import { found } from '../refusal.ts';
import { carts } from './tables.ts';

export type Cart = typeof carts.$inferSelect;

/** `inChat` says whether the customer's chat shows it. */
export type LockedCart = Cart & { inChat: boolean };

export const personalFields = ['address', 'postcode', 'phone', 'note', 'company', 'taxId'] as const;

/** A cart with nothing chosen. */
export const cartOf = (customer: string, items: Cart['items']): Cart => ({
  ...{ customer, items, revision: 0, fulfilment: null, zone: null, slot: null, coupon: null },
  ...{ address: null, postcode: null, phone: null, note: null, company: null, taxId: null },
});

const cartRows = prepared((db) =>
  db
    .select()
    .from(carts)
    .where(eq(carts.customer, given('customer'))),
);

export const readCart = async (db: Db, customer: string): Promise<Cart> =>
  (await cartRows(db, { customer }))[0] ?? cartOf(customer, []);

const touchCart = prepared((db) =>
  db
    .insert(carts)
    .values({ customer: given('customer'), items: [] })
    .onConflictDoUpdate({ target: carts.customer, set: { fulfilment: carts.fulfilment } })
    .returning({ ...getColumns(carts), inChat: hasCartMessage(given('customer')) }),
);

/** The customer's cart, made if need be, and locked until the transaction ends. */
export const lockCart = async (db: Db, customer: string) => found((await touchCart(db, { customer }))[0]);

export async function dropCart({ db }: LocalContext, customer: string) {
  await db.delete(carts).where(eq(carts.customer, customer));
}

const changeCart = preparedWrite((db, changes: Given<Partial<Cart>>) =>
  db
    .update(carts)
    .set(changes)
    .where(eq(carts.customer, given('customer'))),
);

/** Open Mini Apps hear of it at once. The customer's session is needed only if their chat shows a cart to redraw. */
export async function saveCart(context: LocalContext, cart: LockedCart, changes: Partial<Cart>) {
  const { customer, inChat } = cart;
  const revision = cart.revision + 1;
  await changeCart(context.db, { ...changes, revision }, { customer });
  announce(context, { topic: 'cart', person: customer });
  if (inChat) context.signal({ ...customerSession(customer), name: 'cartChanged' });
  emit(context, 'cart.changed', `${customer}.${revision}`, { customer, revision });
}
