import { dayMs, sum } from '@tillroll/shared';
import { z } from 'zod';
import { localTool, reference } from '../../runtime/index.ts';
import { isSubscribed } from '../broadcast/audience.ts';
import { readCart } from '../carts/cart.ts';
import { linesOf } from '../carts/quote.ts';
import { findVariants, priceOf } from '../catalog/queries.ts';
import { availableOf } from '../catalog/stock.ts';
import { randomCode } from '../codes.ts';
import { saveCoupon, storeCoupon } from '../coupons/coupons.ts';
import { findCustomer } from '../customers/queries.ts';
import { amount, rowId, text } from '../fields.ts';
import { makeOffer } from '../orders/offers.ts';
import { getOrder, ordersOf } from '../orders/order.ts';
import { orders } from '../orders/tables.ts';
import { found, refusal } from '../refusal.ts';
import { readSettings } from '../settings/settings.ts';
import type { Shop } from '../shop.ts';
import { spendOnCustomer } from './limits.ts';

const days = z.int().min(1).max(365);

/** Marked as a whole, so that a flow's check knows it for personal data even though it may be missing. */
const maybePersonal = z.string().nullable().meta({ reference: true });

const Line = z.object({ product: z.int(), variant: z.int(), title: z.string(), quantity: z.int(), unitPrice: z.int() });

const readCustomer = localTool({
  name: 'customer.read',
  readOnly: true,
  input: z.object({ customer: z.string() }),
  output: z.object({
    name: reference,
    language: z.string(),
    role: z.string(),
    subscribed: z.boolean(),
    orders: z.int(),
  }),
  async run({ customer: id }, { db }) {
    const customer = await findCustomer(db, id);
    if (!customer) throw refusal('flow_stopped');
    return { ...customer, subscribed: await isSubscribed(db, id), orders: await db.$count(orders, ordersOf(id)) };
  },
});

const readCartTool = localTool({
  name: 'cart.read',
  readOnly: true,
  input: z.object({ customer: z.string() }),
  output: z.object({ revision: z.int(), count: z.int(), subtotal: z.int(), lines: z.array(Line) }),
  async run({ customer }, { db }) {
    const cart = await readCart(db, customer);
    const lines = (await linesOf(db, cart, await readSettings(db))).filter(({ problem }) => !problem);
    // Digital goods are priced in Stars, which are never added to money.
    const subtotal = sum(lines.map(({ digital, unitPrice, quantity }) => (digital ? 0 : unitPrice * quantity)));
    return { revision: cart.revision, count: sum(lines.map(({ quantity }) => quantity)), subtotal, lines };
  },
});

const readOrder = localTool({
  name: 'order.read',
  readOnly: true,
  input: z.object({ order: z.string() }),
  output: z.object({
    ...{ number: z.int(), customer: z.string(), status: z.string(), fulfilment: z.string(), method: z.string() },
    ...{ paid: z.boolean(), total: z.int(), currency: z.string(), createdAt: z.int(), lines: z.array(Line) },
    ...{ name: maybePersonal, address: maybePersonal, phone: maybePersonal, note: maybePersonal },
  }),
  async run({ order: id }, { db }) {
    const order = await getOrder(db, id);
    return { ...order, paid: order.paidAt !== null, total: order.priced.total, lines: order.priced.lines };
  },
});

const readProduct = localTool({
  name: 'product.read',
  readOnly: true,
  input: z.object({ variant: rowId }),
  output: z.object({ product: z.int(), title: z.string(), price: z.int(), available: z.int().nullable() }),
  async run({ variant: id }, { db }) {
    const { variant, product } = found((await findVariants(db, [id])).get(id));
    return { product: product.id, title: product.title, price: priceOf(variant), available: availableOf(variant) };
  },
});

const offer = localTool({
  name: 'order.offer',
  input: z.object({
    customer: z.string(),
    title: text(100),
    amount: amount.min(1),
    days,
    note: maybePersonal.optional(),
  }),
  output: z.object({ total: z.int() }),
  async run({ customer, days: open, note = null, ...item }, context) {
    await spendOnCustomer(context, customer);
    return makeOffer(context, { ...item, customer, note, expiresAt: context.now + open * dayMs });
  },
});

const Gift = z.object({ percent: z.int().min(1).max(100), days });

const couponOf = ({ percent, days: open }: z.infer<typeof Gift>, code: string, now: number) => ({
  ...{ code, discount: { percent }, startsAt: null, endsAt: now + open * dayMs },
  ...{ limit: 1, limitPerCustomer: null, revision: null },
});

const issueCouponTool = ({ now }: Shop) =>
  localTool({
    name: 'coupon.issue',
    input: Gift,
    output: z.object({ code: z.string(), endsAt: z.int() }),
    // The code is drawn only once the call is allowed.
    context: async (gift) => ({ includes: [{ tool: saveCoupon.name, args: couponOf(gift, '', now()) }] }),
    async run(gift, context) {
      const coupon = couponOf(gift, randomCode(10), context.now);
      await storeCoupon(context, coupon);
      return coupon;
    },
  });

/** The tools that exist only for owners' flows. */
export const shopTools = (shop: Shop) => [
  readCustomer,
  readCartTool,
  readOrder,
  readProduct,
  offer,
  issueCouponTool(shop),
];
