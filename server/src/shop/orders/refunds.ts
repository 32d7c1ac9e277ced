import { type PricedRefund, priceRefund, type RefundRequest } from '@tillroll/shared';
import { z } from 'zod';
import { type LocalContext, localTool, personal } from '../../runtime/index.ts';
import { isRaised, raise, settleAbout } from '../attention/raise.ts';
import { returnStock } from '../catalog/stock.ts';
import { nothing, slug, text } from '../fields.ts';
import { findCharge, ledgerOf, lockCharge, lockRefund, owesRefund, type Refund } from '../payments/bills.ts';
import { disputeBlocksRefunds } from '../payments/disputes.ts';
import { RefundStatus } from '../payments/method.ts';
import { providersOf } from '../payments/providers/index.ts';
import { contextOfRefund, RefundContext, refundContext } from '../payments/refunds/context.ts';
import { addFailedRefund, addRefund, claimHandedBack, openRefund, settleRefund } from '../payments/refunds/refunds.ts';
import { conceal } from '../personal.ts';
import { found, refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { asUnits, getOrder, lockOrder, type Order, updateOrder } from './order.ts';

export const What = z.union([
  z.strictObject({ all: z.literal(true) }),
  z.strictObject({
    lines: z.array(z.object({ index: z.int().min(0), quantity: z.int().min(1).max(999) })).max(100),
    delivery: z.boolean().optional(),
  }),
  z.strictObject({ amount: z.int().min(1) }),
]);

const priceAfter = (order: Order, earlier: Refund[], what: RefundRequest) =>
  priceRefund(
    order.priced,
    earlier.flatMap(({ priced }) => priced ?? []),
    what,
  );

/** What a refund would come to now, or a refusal that says why it cannot be made. */
export async function planRefund(shop: Shop, { db }: Pick<LocalContext, 'db'>, order: Order, what: RefundRequest) {
  const ledger = await ledgerOf(db, order.id);
  const { charge, standing } = ledger;
  if (!charge || order.paidAt === null) throw refusal('not_paid');
  if (disputeBlocksRefunds(ledger)) throw refusal('order_disputed');
  const priced = priceAfter(order, standing, what);
  if (typeof priced === 'string') throw refusal(priced);
  const provider = providersOf(shop)[charge.method];
  if (provider.wholeRefundsOnly && priced.total !== charge.amount) throw refusal('refund_whole_only');
  const step = provider.step?.(charge.currency) ?? 1;
  if (priced.total % step !== 0) throw refusal('refund_not_round', { amount: step, currency: charge.currency });
  return { charge, priced, byHand: !provider.refund };
}

/** No unit goes back twice, and a digital one never does. */
async function restock(context: LocalContext, order: Order, { lines }: PricedRefund) {
  if (order.fulfilment === 'digital') return;
  const back = order.units.map((out, line) => Math.min(out, lines.find(({ index }) => index === line)?.quantity ?? 0));
  await updateOrder(context, order, { units: order.units.map((out, line) => out - (back[line] ?? 0)) });
  await returnStock(context, asUnits(order, back));
}

/** Where the provider has no refund call, asking for one records that staff have given the money back. */
export const requestRefundTool = (shop: Shop) =>
  localTool({
    name: 'refund.request',
    input: z.object({ order: slug, what: What, reason: personal(text(500)).nullable(), restock: z.boolean() }),
    output: z.object({ id: z.string(), amount: z.int() }),
    contextSchema: RefundContext,
    async context({ order: id, what }, db) {
      const [order, ledger] = await Promise.all([getOrder(db, id), ledgerOf(db, id)]);
      const priced = priceAfter(order, ledger.standing, what);
      // One that cannot be priced moves no money: the tool refuses it, and says why.
      return refundContext(id, ledger, typeof priced === 'string' ? 0 : priced.total);
    },
    async run({ order: id, what, reason, restock: restocking }, context) {
      const { bill, order } = await lockOrder(context.db, id);
      await context.recheck();
      const { charge, priced, byHand } = await planRefund(shop, context, order, what);
      const wanted = {
        amount: priced.total,
        priced,
        reason: await conceal(context, order.customer, reason),
        handedOver: byHand,
      };
      const refund = await openRefund(shop, context, bill, charge, wanted);
      if (restocking) await restock(context, order, priced);
      return { id: refund, amount: priced.total };
    },
  });

/** Gives back all that is left of an order that the shop never started on, and puts its goods back on the shelf. */
export const refundAllTool = (shop: Shop) =>
  localTool({
    name: 'order.refundAll',
    input: z.object({ order: z.string() }),
    output: nothing,
    async run({ order: id }, context) {
      const { bill, order } = await lockOrder(context.db, id);
      const ledger = await ledgerOf(context.db, id);
      const { charge, standing } = ledger;
      const priced = priceAfter(order, standing, { all: true });
      if (!charge || order.paidAt === null || !owesRefund(ledger) || typeof priced === 'string') return null;
      await openRefund(shop, context, bill, charge, { amount: priced.total, priced, reason: null });
      await restock(context, order, priced);
      return null;
    },
  });

/** The same lines at the same tax while they still come to the same amount, and otherwise that amount. */
function priceAgain(order: Order, standing: Refund[], { lines, delivery, total }: PricedRefund) {
  const same = priceAfter(order, standing, { lines, delivery: delivery !== null });
  return typeof same !== 'string' && same.total === total ? same : priceAfter(order, standing, { amount: total });
}

/** Makes good a failed refund, once: through the provider again, or by hand. */
export const repeatRefundTool = (shop: Shop) =>
  localTool({
    name: 'refund.repeat',
    input: z.object({ refund: z.string(), handedOver: z.boolean() }),
    output: nothing,
    context: contextOfRefund,
    contextSchema: RefundContext,
    async run({ refund: failed, handedOver }, context) {
      const { db } = context;
      const { bill, refund } = await lockRefund(db, failed);
      await context.recheck();
      const { refunds, standing } = await ledgerOf(db, bill.order);
      if (refund.status !== 'failed' || !(await isRaised(db, failed))) return null;
      const charge = found(await findCharge(db, refund.charge));
      const { amount, reason } = refund;
      const priced = refund.priced && priceAgain(await getOrder(db, bill.order), standing, refund.priced);
      const returned = !priced && refunds.some((other) => other.charge === charge.id && other.status !== 'failed');
      if (typeof priced === 'string' || returned) throw refusal('refund_too_large');
      await openRefund(shop, context, bill, charge, { id: `${failed}.2`, amount, priced, reason, handedOver });
      await settleAbout(context, failed);
      return null;
    },
  });

/** A provider's word on a refund: the shop's own, or one made in a dashboard or by an app store. */
export const observeRefund = localTool({
  name: 'refund.observe',
  input: z.object({
    charge: z.string(),
    reference: z.string(),
    refund: z.string().optional(),
    amount: z.int(),
    status: RefundStatus,
    madeAt: z.int().optional(),
  }),
  output: nothing,
  async run({ charge: chargeId, refund: own, amount, madeAt, ...outcome }, context) {
    const { db } = context;
    const { bill, charge } = await lockCharge(db, chargeId);
    const { refunds, standing } = await ledgerOf(db, bill.order);
    // Stars refunds have no reference of their own, and a charge can have only one.
    const sameStars = (other: Refund) =>
      charge.method === 'stars' && other.charge === chargeId && other.status !== 'failed';
    let refund = refunds.find((other) => other.id === own || other.reference === outcome.reference || sameStars(other));
    if (!refund && outcome.status === 'failed') return addFailedRefund(context, bill, charge, { amount, ...outcome });
    refund ??= await claimHandedBack(db, refunds, { charge: chargeId, amount, madeAt, reference: outcome.reference });
    if (!refund) {
      const order = await getOrder(db, bill.order);
      // It is a fact, so it outranks the shop's own refunds that the provider has yet to accept and now will not.
      const rivals = [standing, standing.filter(({ status, reference }) => reference !== null || status !== 'pending')];
      const priced = charge.surplus
        ? null
        : rivals.map((earlier) => priceAfter(order, earlier, { amount })).find((result) => typeof result !== 'string');
      // Staff have handed this money back already, so it has its credit note.
      if (priced === undefined) {
        const item = { order: order.id, about: outcome.reference, facts: { amount, currency: charge.currency } };
        await raise(context, { kind: 'refund_excess', ...item, actions: { dismiss: null } });
      }
      refund = await addRefund(context, bill, charge, { amount, priced: priced ?? null, reason: null, byHand: false });
    }
    await settleRefund(context, bill, refund, outcome);
    return null;
  },
});
