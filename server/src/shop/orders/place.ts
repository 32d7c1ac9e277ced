import { and, eq, isNull } from 'drizzle-orm';
import { z } from 'zod';
import type { Db } from '../../database/connect.ts';
import { localTool } from '../../runtime/index.ts';
import { lockCart, saveCart } from '../carts/cart.ts';
import { Fulfilment, linesOf, PricedOrder, quote } from '../carts/quote.ts';
import { holdStock } from '../catalog/stock.ts';
import { holdCoupon } from '../coupons/coupons.ts';
import { getCustomer } from '../customers/queries.ts';
import { announceOrder, openBill } from '../payments/bills.ts';
import { Method } from '../payments/method.ts';
import { refusal } from '../refusal.ts';
import { readSettings, type Settings } from '../settings/settings.ts';
import type { Shop } from '../shop.ts';
import { checkMethod, holdMs } from './bill.ts';
import { asUnits, isUnderWay } from './order.ts';
import { orders } from './tables.ts';

const sum = (counts: number[]) => counts.reduce((total, count) => total + count, 0);

/** Nobody gets to hold the shop's stock without paying for it. */
async function checkUnpaid(db: Db, customer: string, units: number[], { unpaidOrders, unpaidUnits }: Settings) {
  const unpaid = await db
    .select({ units: orders.units })
    .from(orders)
    .where(and(eq(orders.customer, customer), isNull(orders.paidAt), isUnderWay));
  if (unpaid.length >= unpaidOrders) throw refusal('too_many_unpaid');
  if (sum(units) > 0 && sum([...units, ...unpaid.flatMap((order) => order.units)]) > unpaidUnits)
    throw refusal('too_many_units', { most: unpaidUnits });
}

/** Turns part of a cart into an order, all or nothing, and returns when it will expire unpaid. */
export const placeTool = (shop: Shop) =>
  localTool({
    name: 'order.place',
    input: z.object({
      order: z.string(),
      customer: z.string(),
      method: Method,
      fulfilment: Fulfilment,
      expectedTotal: z.int(),
    }),
    output: z.int(),
    async run({ order: id, customer, method, fulfilment, expectedTotal }, context) {
      const { db, now } = context;
      const [cart, settings, { name }] = await Promise.all([
        lockCart(db, customer),
        readSettings(db),
        getCustomer(db, customer),
      ]);
      const lines = await linesOf(db, cart, settings);
      const { priced, currency, zone, coupon, problem, couponProblem } = await quote(
        db,
        { cart, lines, settings, now },
        fulfilment,
      );
      const { total } = priced;
      if (problem) throw refusal(problem.code, problem.detail);
      if (total !== expectedTotal) throw refusal(couponProblem?.code ?? 'price_changed', { amount: total, currency });
      if (total > 0) checkMethod(shop, settings, method, { total, currency });
      const units = priced.lines.map(({ counted, quantity }) => (counted ? quantity : 0));
      await checkUnpaid(db, customer, units, settings);

      const expiresAt = now + holdMs(method, settings);
      const { note, company, taxId } = cart;
      const destination = zone && { zone: zone.name, address: cart.address, phone: cart.phone };
      await db.insert(orders).values({
        ...{
          id,
          customer,
          fulfilment,
          method,
          currency,
          units,
          coupon,
          name,
          note,
          company,
          taxId,
          expiresAt,
          ...destination,
        },
        status: 'awaiting_payment',
        priced: PricedOrder.parse(priced),
        createdAt: now,
      });
      await openBill(db, { order: id, customer, amount: total, currency });
      const items = cart.items.filter((item) => !priced.lines.some(({ variant }) => variant === item.variant));
      await saveCart(context, customer, { items, note: null, coupon: coupon ? null : cart.coupon });
      // Other buyers wait on these rows, so they are locked last.
      await holdStock(context, id, asUnits({ priced }, units));
      if (coupon) await holdCoupon(db, id, { code: coupon, customer, now });
      announceOrder(context, { order: id, customer });
      return expiresAt;
    },
  });
