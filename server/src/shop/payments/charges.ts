import { z } from 'zod';
import { type LocalContext, localTool } from '../../runtime/index.ts';
import { raise } from '../attention/raise.ts';
import { tellStaff } from '../customers/queries.ts';
import { nothing, slug } from '../fields.ts';
import { tell } from '../notices/outbox.ts';
import { refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { adjust } from './adjustments.ts';
import { attemptsOf, findAttempt, moveAttempt, stopAttempts } from './attempts.ts';
import { announceOrder, type Bill, type Charge, chargesOf, closeBill, lockBill, orderSession } from './bills.ts';
import { paymentSession } from './flow.ts';
import { ByHand } from './method.ts';
import { openRefund } from './refunds/refunds.ts';
import { charges } from './tables.ts';

type Money = Pick<Charge, 'method' | 'reference' | 'amount' | 'currency' | 'test'>;

function surplusOf(bill: Bill, { amount, currency }: Money) {
  if (bill.status !== 'open') return bill.status === 'paid' ? 'double' : 'late';
  return amount === bill.amount && currency === bill.currency ? null : 'wrong_amount';
}

/** Every payment passes here, under its bill's lock: it pays the order, or else it is given back. */
async function takeIn(shop: Shop, context: LocalContext, bill: Bill, money: Money) {
  const { db, now, signal } = context;
  const { order } = bill;
  const surplus = surplusOf(bill, money);
  const feeCheckAt = money.method === 'stripe' && !money.test ? now : null;
  const [charge] = await db
    .insert(charges)
    .values({ ...money, id: `${money.method}:${money.reference}`, order, surplus, createdAt: now, feeCheckAt })
    .onConflictDoNothing()
    .returning();
  if (!charge) return;
  await stopAttempts(context, await attemptsOf(db, order));
  announceOrder(context, bill);
  if (surplus === null) {
    await closeBill(db, order, 'paid');
    return signal({ ...orderSession(order), name: 'paid' });
  }
  await adjust(context, charge, { id: charge.id, kind: 'surplus', amount: charge.amount, reference: charge.reference });
  const notice = { order, amount: charge.amount, currency: charge.currency, why: surplus } as const;
  await tell(context, bill.customer, { key: 'surplus', ...notice });
  await tellStaff(context, 'refund', { key: 'staff_surplus', ...notice });
  await openRefund(shop, context, bill, charge, { amount: charge.amount, priced: null, reason: null });
  if (surplus === 'wrong_amount') signal({ ...orderSession(order), name: 'unpaid', data: { reason: 'wrong_amount' } });
}

export const recordChargeTool = (shop: Shop) =>
  localTool({
    name: 'charge.record',
    input: z.object({ payment: z.string(), reference: z.string(), amount: z.int(), currency: z.string() }),
    output: nothing,
    async run({ payment: id, ...money }, context) {
      const { db } = context;
      const payment = await findAttempt(db, id);
      if (!payment) {
        const facts = { amount: money.amount, currency: money.currency, detail: money.reference };
        await raise(context, { kind: 'unknown_payment', about: money.reference, facts, actions: { dismiss: null } });
        return null;
      }
      const bill = await lockBill(db, payment.order);
      await moveAttempt(db, id, ['preparing', 'open', 'processing', 'closed'], { status: 'paid', checkAt: null });
      context.signal({ ...paymentSession(id), name: 'paid' });
      await takeIn(shop, context, bill, { ...money, method: payment.sale.method, test: payment.test });
      return null;
    },
  });

export const recordByHandTool = (shop: Shop) =>
  localTool({
    name: 'charge.recordByHand',
    input: z.object({
      order: slug,
      method: ByHand,
      /** Records it even though the order is paid or over, as money to give back. */
      surplus: z.boolean().optional(),
    }),
    output: nothing,
    async run({ order, method, surplus = false }, context) {
      const bill = await lockBill(context.db, order);
      if (bill.currency === 'XTR' || bill.amount === 0) throw refusal('method_unavailable');
      if (bill.status !== 'open' && !surplus) throw refusal(bill.status === 'paid' ? 'already_paid' : 'order_closed');
      const reference = `${order}.${(await chargesOf(context.db, order)).length + 1}`;
      await takeIn(shop, context, bill, {
        method,
        reference,
        amount: bill.amount,
        currency: bill.currency,
        test: false,
      });
      return null;
    },
  });
