import { isDeepStrictEqual } from 'node:util';
import { sum } from '@tillroll/shared';
import { and, eq, isNull } from 'drizzle-orm';
import { z } from 'zod';
import { type Given, given, prepared, preparedWrite } from '../../database/prepared.ts';
import { type LocalContext, localTool } from '../../runtime/index.ts';
import { type Cart, cartOf, type LockedCart, lockCart, saveCart } from '../carts/cart.ts';
import { FrozenOrder, Fulfilment, linesOf, pricedIn, quote } from '../carts/quote.ts';
import { Item } from '../carts/tools.ts';
import { holdStock } from '../catalog/stock.ts';
import { holdCoupon } from '../coupons/coupons.ts';
import { unblockedCustomer } from '../customers/blocks.ts';
import { emit } from '../events.ts';
import { announceOrder, openBill } from '../payments/bills.ts';
import { Method } from '../payments/method.ts';
import { revealOne } from '../personal.ts';
import { refusal } from '../refusal.ts';
import { holdSlot } from '../schedule/slots.ts';
import { readSettings, type Settings } from '../settings/settings.ts';
import type { Shop } from '../shop.ts';
import { checkMethod, expiryOf } from './bill.ts';
import { takeOffer } from './offers.ts';
import { asUnits, isUnderWay } from './order.ts';
import { orders } from './tables.ts';

const unpaidOf = prepared((db) =>
  db
    .select({ units: orders.units })
    .from(orders)
    .where(and(eq(orders.customer, given('customer')), isNull(orders.paidAt), isUnderWay)),
);

const addOrder = preparedWrite((db, order: Given<typeof orders.$inferInsert>) => db.insert(orders).values(order));

/** Takes what has been ordered out of the cart. */
function spendCart(
  context: LocalContext,
  cart: LockedCart,
  ordered: FrozenOrder,
  fulfilment: Fulfilment,
  coupon: string | null,
) {
  const items = cart.items.filter((item) => !ordered.lines.some(({ variant }) => variant === item.variant));
  // The time and the note are for the physical goods, whichever half of a mixed cart is ordered first.
  const spent = fulfilment === 'digital' && items.length > 0 ? {} : { slot: null, note: null };
  return saveCart(context, cart, { items, ...spent, coupon: coupon ? null : cart.coupon });
}

/** Nobody gets to hold the shop's stock without paying for it. */
function checkUnpaid(unpaid: { units: number[] }[], units: number[], { unpaidOrders, unpaidUnits }: Settings) {
  if (unpaid.length >= unpaidOrders) throw refusal('too_many_unpaid');
  if (sum(units) > 0 && sum([...units, ...unpaid.flatMap((order) => order.units)]) > unpaidUnits)
    throw refusal('too_many_units', { most: unpaidUnits });
}

/** Stands for a pickup that was shown with no time. */
export const whenReady = 0;

export const Placing = z.object({
  id: z.string(),
  /** For a counter sale, whoever rings it up. */
  customer: z.string(),
  method: Method,
  fulfilment: Fulfilment,
  expectedTotal: z.int(),
  /** The pickup time that the customer was shown. Without one, the cart's is taken. */
  slot: z.int().nullable(),
  /** What a counter sale sells. Any other order takes the cart's items, which must be these if any are given. */
  items: z.array(Item),
  /** An offer that is ordered in the place of the cart's items. */
  offer: z.string().nullable().default(null),
});

/** Prices an order as things stand now, and refuses it unless that is what the customer agreed to. */
async function agree(
  context: LocalContext,
  cart: Cart,
  settings: Settings,
  { fulfilment, expectedTotal, slot, items }: z.infer<typeof Placing>,
) {
  const { db, now } = context;
  const [lines, postcode] = await Promise.all([linesOf(db, cart, settings), revealOne(context, cart.postcode)]);
  const quoted = await quote(
    db,
    { cart: { ...cart, slot: slot ?? cart.slot }, lines, postcode, settings, now },
    fulfilment,
  );
  const { priced, currency, problem, couponProblem, pickupAt } = quoted;
  if (problem) throw refusal(problem.code, problem.detail);
  if (priced.total !== expectedTotal)
    throw refusal(couponProblem?.code ?? 'price_changed', { amount: priced.total, currency });
  const taken = priced.lines.map((line) => Item.parse(line));
  if (fulfilment !== 'counter' && items.length > 0 && !isDeepStrictEqual(taken, items)) throw refusal('cart_changed');
  if (fulfilment === 'pickup' && slot !== null && slot !== (pickupAt ?? whenReady)) throw refusal('slot_unavailable');
  return quoted;
}

/** Turns part of a cart into an order, all or nothing, and returns when it will expire unpaid. */
export const placeTool = (shop: Shop) =>
  localTool({
    name: 'order.place',
    input: Placing,
    output: z.int(),
    async run(placing, context) {
      const { id, customer, method, fulfilment, offer } = placing;
      const { db, now } = context;
      const counter = fulfilment === 'counter';
      const [locked, settings, buyer, unpaid] = await Promise.all([
        counter ? undefined : lockCart(db, customer),
        readSettings(db),
        counter ? undefined : unblockedCustomer(db, customer),
        counter ? [] : unpaidOf(db, { customer }),
      ]);
      const cart = locked ?? cartOf(customer, placing.items);
      const offered = offer === null ? undefined : await takeOffer(context, offer, placing, settings);
      const { priced, currency, zone, coupon, pickupAt } = offered ?? (await agree(context, cart, settings, placing));
      const { total } = priced;
      const units = priced.lines.map(({ counted, quantity }) => (counted ? quantity : 0));
      if (!counter) {
        if (total > 0) checkMethod(shop, settings, method, { total, currency });
        checkUnpaid(unpaid, units, settings);
      }

      const expiresAt = expiryOf({ createdAt: now, pickupAt }, method, settings);
      const { note, company, taxId, address, phone } = { ...cart, ...(offered && { note: offered.note }) };
      const destination = zone && {
        zone: zone.name,
        address,
        phone,
        postcode: zone.postcodes?.length ? cart.postcode : null,
      };
      const order: typeof orders.$inferInsert = {
        ...{ id, customer, fulfilment, method, currency, units, coupon, note, company, taxId, expiresAt, pickupAt },
        ...destination,
        name: buyer?.name,
        status: 'awaiting_payment',
        priced: FrozenOrder.parse(priced),
        createdAt: now,
      };
      const held = asUnits({ priced: buyer ? pricedIn(priced, buyer.language) : priced }, units);
      await Promise.all([
        locked && !offered && spendCart(context, locked, priced, fulfilment, coupon),
        addOrder(db, order),
        openBill(db, { order: id, customer, amount: total, currency }),
        // Other buyers wait on the stock, the coupon and the slot, so they are locked last.
        holdStock(context, id, held),
      ]);
      if (coupon) await holdCoupon(db, id, { code: coupon, customer, now });
      if (pickupAt !== null) await holdSlot(db, id, pickupAt, settings);
      announceOrder(context, { order: id, customer });
      emit(context, 'order.placed', id, { order: id, customer });
      return expiresAt;
    },
  });
