import { eq } from 'drizzle-orm';
import { isSubscribed } from '../broadcast/audience.ts';
import { readCart } from '../carts/cart.ts';
import { pricedIn } from '../carts/quote.ts';
import { profilesOf } from '../customers/directory.ts';
import { findCustomer } from '../customers/queries.ts';
import { documentsOf } from '../documents/tools.ts';
import { Good, goodsOf } from '../orders/goods.ts';
import { type Order, ordersOf } from '../orders/order.ts';
import { orders } from '../orders/tables.ts';
import { ledgerOf } from '../payments/bills.ts';
import { found } from '../refusal.ts';
import { readSettings } from '../settings/settings.ts';
import type { Shop } from '../shop.ts';
import { readMessages } from '../support/queries.ts';
import { conversations } from '../support/tables.ts';
import { erasureOf } from './standing.ts';

async function orderInFull(shop: Shop, order: Order, language: string) {
  const { id, customer, units, remindedAt, priced, ...facts } = order;
  const { charges, refunds, disputes } = await ledgerOf(shop.db, id);
  return {
    ...{ id, ...facts, ...pricedIn(priced, language), charges, refunds, disputes },
    documents: (await documentsOf(shop.db, id)).map(({ snapshot }) => snapshot),
    goods: (await goodsOf(shop, order, language)).map((good) => Good.parse(good)),
  };
}

/** Everything that the shop holds about a person, as JSON that they can read. */
export async function exportCustomer(shop: Shop, id: string) {
  const { db, vault, now } = shop;
  const customer = found(await findCustomer(db, id));
  const { customer: _, ...cart } = await readCart(db, id);
  const placed = [];
  for (const order of await db.select().from(orders).where(ordersOf(id)).orderBy(orders.number))
    placed.push(await orderInFull(shop, order, customer.language));
  const sealed = await vault.openAll(db, id);
  const data = {
    shop: (await readSettings(db)).name,
    exportedAt: now(),
    customer: (await profilesOf(shop, [customer]))[0],
    erasure: await erasureOf(db, id),
    getsBroadcasts: await isSubscribed(db, id),
    cart,
    orders: placed,
    latestMessages: await readMessages(shop, eq(conversations.customer, id)),
    // Whatever any feature has sealed for them, such as earlier addresses and older messages.
    allPersonalData: [...new Map([...sealed.values()].map((value) => [JSON.stringify(value), value])).values()],
  };
  const readable = (key: string, value: unknown) => {
    if (typeof value === 'number' && /(At|By)$|^slot$/.test(key)) return new Date(value).toISOString();
    return typeof value === 'string' && sealed.has(value) ? sealed.get(value) : value;
  };
  return JSON.stringify(data, readable, 2);
}
