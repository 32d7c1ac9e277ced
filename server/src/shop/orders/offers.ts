import { randomBytes } from 'node:crypto';
import { price } from '@tillroll/shared';
import { and, eq } from 'drizzle-orm';
import type { z } from 'zod';
import type { Db } from '../../database/connect.ts';
import type { LocalContext } from '../../runtime/index.ts';
import { FrozenOrder } from '../carts/quote.ts';
import { tell } from '../notices/outbox.ts';
import { found, refusal } from '../refusal.ts';
import { holdCurrency, readSettings, type Settings } from '../settings/settings.ts';
import { getOrder } from './order.ts';
import type { Placing } from './place.ts';
import { offers } from './tables.ts';

type Offer = typeof offers.$inferSelect;

/** The product and variant of a line that is not in the catalogue. */
export const offeredItem = -1;

/** Offers one customer something at a price of its own, which is taxed as a catalogue price is. */
export async function makeOffer(
  context: LocalContext,
  { title, amount, ...terms }: Pick<Offer, 'customer' | 'note' | 'expiresAt'> & { title: string; amount: number },
) {
  const { db } = context;
  const currency = await holdCurrency(db);
  const { taxRate, taxIncluded } = await readSettings(db);
  const line = { product: offeredItem, variant: offeredItem, extras: [], title, detail: null, taxRate };
  const priced = FrozenOrder.parse(price({ lines: [{ ...line, unitPrice: amount, quantity: 1 }], taxIncluded }));
  const id = randomBytes(10).toString('hex');
  await db.insert(offers).values({ ...terms, id, currency, priced });
  await tell(context, terms.customer, { key: 'offer', offer: id });
  return { id, total: priced.total };
}

const ownOffer = (db: Db, customer: string, id: string) =>
  db
    .select()
    .from(offers)
    .where(and(eq(offers.id, id), eq(offers.customer, customer)));

export const getOffer = async (db: Db, customer: string, id: string) => found((await ownOffer(db, customer, id))[0]);

/** The order that took an offer. One that ended unpaid leaves it open. */
export async function takerOf(db: Db, { order: id }: Offer) {
  const order = id === null ? undefined : await getOrder(db, id);
  return order && (order.ending === null || order.paidAt !== null) ? order.id : null;
}

/** Gives an offer to an order, and returns its terms in the place of a cart's. */
export async function takeOffer(
  { db, now }: LocalContext,
  id: string,
  { id: order, customer, fulfilment, expectedTotal }: z.infer<typeof Placing>,
  settings: Settings,
) {
  const offer = found((await ownOffer(db, customer, id).for('no key update'))[0]);
  if (now >= offer.expiresAt || (await takerOf(db, offer))) throw refusal('offer_closed');
  if (fulfilment !== 'pickup' || expectedTotal !== offer.priced.total)
    throw refusal('price_changed', { amount: offer.priced.total, currency: offer.currency });
  if (settings.paused) throw refusal('shop_paused');
  await db.update(offers).set({ order }).where(eq(offers.id, id));
  const lines = offer.priced.lines.map((line) => ({ ...line, counted: false }));
  return { ...offer, priced: { ...offer.priced, lines }, zone: undefined, coupon: null, pickupAt: null };
}
