import { sum } from '@tillroll/shared';
import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { type Given, preparedWrite } from '../../database/prepared.ts';
import { type LocalContext, localTool } from '../../runtime/index.ts';
import { raise } from '../attention/raise.ts';
import { tellStaff } from '../customers/queries.ts';
import { nothing, slug } from '../fields.ts';
import { tell } from '../notices/outbox.ts';
import { refusal } from '../refusal.ts';
import { isInReview } from '../settings/restore.ts';
import { readSettings } from '../settings/settings.ts';
import type { Shop } from '../shop.ts';
import { adjust } from './adjustments.ts';
import { attemptsOf, findAttempt, moveAttempt, stopAttempts } from './attempts.ts';
import {
  announceOrder,
  type Bill,
  type Charge,
  chargesOf,
  closeBill,
  lockBill,
  lockCharge,
  orderSession,
  refundsOf,
} from './bills.ts';
import { paymentSession } from './flow.ts';
import { ByHand } from './method.ts';
import { isTest } from './providers/index.ts';
import { openRefund } from './refunds/refunds.ts';
import { bills, charges } from './tables.ts';

type Money = Pick<Charge, 'method' | 'reference' | 'amount' | 'currency' | 'test'>;

const factsOf = ({ amount, currency, reference }: Omit<Money, 'method' | 'test'>) => ({
  amount,
  currency,
  detail: reference,
});

const addCharge = preparedWrite((db, charge: Given<typeof charges.$inferInsert>) =>
  db.insert(charges).values(charge).onConflictDoNothing().returning(),
);

function surplusOf(bill: Bill, { amount, currency }: Money) {
  if (bill.status !== 'open') return bill.status === 'paid' ? 'double' : 'late';
  return amount === bill.amount && currency === bill.currency ? null : 'wrong_amount';
}

/**
 * Every payment passes here, under its bill's lock: it pays the order, or else it is given back. One that is
 * `recovered` may have been acted on in the time that a restore lost, so staff are asked, and none goes back by itself.
 */
async function takeIn(shop: Shop, context: LocalContext, bill: Bill, money: Money, recovered = false) {
  const { db, now, signal } = context;
  const { order } = bill;
  const surplus = surplusOf(bill, money);
  const feeCheckAt = money.method === 'stripe' && !money.test ? now : null;
  const id = `${money.method}:${money.reference}`;
  const adding = addCharge(db, { ...money, id, order, surplus, createdAt: now, feeCheckAt });
  const [[charge], attempts] = await Promise.all([adding, attemptsOf(db, order)]);
  if (!charge) return;
  await stopAttempts(context, attempts);
  announceOrder(context, bill);
  const item = { order, about: charge.id, facts: factsOf(money) };
  if (surplus === null) {
    if (recovered) await raise(context, { kind: 'paid_since', ...item, actions: { dismiss: null } });
    await closeBill(db, order, 'paid');
    return signal({ ...orderSession(order), name: 'paid' });
  }
  await adjust(context, charge, { id: charge.id, kind: 'surplus', amount: charge.amount, reference: charge.reference });
  if (recovered) {
    const giveBack = { tool: 'charge.giveBack', args: { charge: charge.id } };
    return raise(context, { kind: 'surplus_since', ...item, actions: { giveBack, dismiss: null } });
  }
  const notice = { order, amount: charge.amount, currency: charge.currency, why: surplus } as const;
  await tell(context, bill.customer, { key: 'surplus', ...notice });
  await tellStaff(context, 'refund', { key: 'staff_surplus', ...notice });
  await openRefund(shop, context, bill, charge, { amount: charge.amount, priced: null, reason: null });
  if (surplus === 'wrong_amount') signal({ ...orderSession(order), name: 'unpaid', data: { reason: 'wrong_amount' } });
}

/** A payment for an attempt that the shop does not know. After a restore, its order may still be known. */
async function takeInUnknown(shop: Shop, context: LocalContext, id: string, money: Omit<Money, 'method' | 'test'>) {
  const { db, actor } = context;
  const { restore } = await readSettings(db);
  const [order = ''] = id.split('.');
  if (restore && (await db.$count(bills, eq(bills.order, order))) > 0) {
    const method = actor.id === 'stripe' ? 'stripe' : money.currency === 'XTR' ? 'stars' : 'telegram';
    const test = await isTest(shop, db, method);
    return takeIn(shop, context, await lockBill(db, order), { ...money, method, test }, true);
  }
  const kind = isInReview(restore) ? 'order_lost' : 'unknown_payment';
  await raise(context, { kind, about: money.reference, facts: factsOf(money), actions: { dismiss: null } });
}

export const recordChargeTool = (shop: Shop) =>
  localTool({
    name: 'charge.record',
    input: z.object({ payment: z.string(), reference: z.string(), amount: z.int(), currency: z.string() }),
    output: nothing,
    async run({ payment: id, ...money }, context) {
      const { db } = context;
      const [payment, { restore }] = await Promise.all([findAttempt(db, id), readSettings(db)]);
      if (!payment) {
        await takeInUnknown(shop, context, id, money);
        return null;
      }
      const bill = await lockBill(db, payment.order);
      await moveAttempt(db, id, ['preparing', 'open', 'processing', 'closed'], { status: 'paid', checkAt: null });
      context.signal({ ...paymentSession(id), name: 'paid' });
      const recovered = payment.sale.since < (restore?.at ?? 0);
      await takeIn(shop, context, bill, { ...money, method: payment.sale.method, test: payment.test }, recovered);
      return null;
    },
  });

/** Gives back a surplus that was left for staff to decide, or what the provider has not returned of it already. */
export const giveBackTool = (shop: Shop) =>
  localTool({
    name: 'charge.giveBack',
    input: z.object({ charge: z.string() }),
    output: nothing,
    async run({ charge: id }, context) {
      const { bill, charge } = await lockCharge(context.db, id);
      if (charge.surplus === null) throw refusal('not_allowed_now');
      const gone = (await refundsOf(context.db, bill.order)).filter(
        (one) => one.charge === id && one.status !== 'failed',
      );
      const amount = charge.amount - sum(gone.map(({ amount }) => amount));
      if (amount > 0) await openRefund(shop, context, bill, charge, { amount, priced: null, reason: null });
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
      const [bill, earlier] = await Promise.all([lockBill(context.db, order), chargesOf(context.db, order)]);
      if (bill.currency === 'XTR' || bill.amount === 0) throw refusal('method_unavailable');
      if (bill.status !== 'open' && !surplus) throw refusal(bill.status === 'paid' ? 'already_paid' : 'order_closed');
      const reference = `${order}.${earlier.length + 1}`;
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
