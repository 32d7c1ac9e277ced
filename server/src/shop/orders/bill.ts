import { shorten } from '@tillroll/shared';
import { z } from 'zod';
import { localTool } from '../../runtime/index.ts';
import { pricedIn } from '../carts/quote.ts';
import { getCustomer, tellStaff } from '../customers/queries.ts';
import { tell } from '../notices/outbox.ts';
import { attemptsOf, openAttempt, stopAttempts } from '../payments/attempts.ts';
import { announceOrder, lockBill } from '../payments/bills.ts';
import { ByHand, Method } from '../payments/method.ts';
import { isTest, methodsFor, providersOf } from '../payments/providers/index.ts';
import { refusal } from '../refusal.ts';
import { languageFor, readSettings, type Settings } from '../settings/settings.ts';
import type { Shop } from '../shop.ts';
import { lockOrder, type Order, updateOrder } from './order.ts';

/** When an order ends if it is unpaid. Cash is paid on collection, so it cannot be late before then. */
export function expiryOf(
  { createdAt, pickupAt }: Pick<Order, 'createdAt' | 'pickupAt'>,
  method: Method,
  settings: Settings,
) {
  const minutes = ByHand.safeParse(method).success ? settings.byHandHours * 60 : settings.paymentMinutes;
  return (method === 'cash' ? (pickupAt ?? createdAt) : createdAt) + minutes * 60_000;
}

export function checkMethod(shop: Shop, settings: Settings, method: Method, due: { total: number; currency: string }) {
  const offered = methodsFor(shop, settings, due).find((other) => other.method === method);
  if (!offered) throw refusal(due.currency === 'XTR' && method !== 'stars' ? 'stars_only' : 'method_unavailable');
  if (offered.problem) throw refusal(offered.problem.code, offered.problem.detail);
}

function describe({ texts }: Shop, { number, priced }: Order, shopName: string, language: string) {
  const items = pricedIn(priced, language).lines.map(
    ({ title, detail, quantity }) => `${quantity} × ${title}${detail ? ` (${detail})` : ''}`,
  );
  return {
    title: `${texts.translator(language)('order', { number })} · ${shopName}`,
    description: shorten(items.join(', '), 255),
  };
}

/** Asks for payment by a method, in place of any before it, and returns when the order now expires. */
export const billTool = (shop: Shop) =>
  localTool({
    name: 'order.bill',
    input: z.object({ order: z.string(), method: Method }),
    output: z.int(),
    async run({ order: id, method }, context) {
      const { db } = context;
      const [{ bill, order }, settings, attempts] = await Promise.all([
        lockOrder(db, id),
        readSettings(db),
        attemptsOf(db, id),
      ]);
      const { amount, currency, customer } = bill;
      if (bill.status !== 'open') throw refusal('already_paid');
      checkMethod(shop, settings, method, { total: amount, currency });
      // Counted from checkout, so that switching back and forth holds the stock no longer.
      const expiresAt = Math.max(order.expiresAt, expiryOf(order, method, settings));
      if (method !== order.method || expiresAt !== order.expiresAt)
        await updateOrder(context, order, { method, expiresAt });
      else announceOrder(context, bill);

      if (providersOf(shop)[method].online) {
        const language = languageFor((await getCustomer(db, customer)).language, settings);
        const test = await isTest(shop, db, method);
        await openAttempt(
          context,
          id,
          { ...describe(shop, order, settings.name, language), method, amount, currency, language, expiresAt },
          test,
        );
        return expiresAt;
      }
      await stopAttempts(context, attempts);
      if (method === 'transfer') {
        await tell(context, customer, { key: 'payable', order: id });
        await tellStaff(context, 'fulfil', { key: 'staff_order', order: id });
      }
      return expiresAt;
    },
  });

export const stopPayment = localTool({
  name: 'order.stopPayment',
  input: z.object({ order: z.string() }),
  output: z.boolean(),
  async run({ order }, context) {
    await lockBill(context.db, order);
    return stopAttempts(context, await attemptsOf(context.db, order));
  },
});
