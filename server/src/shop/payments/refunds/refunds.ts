import { eq } from 'drizzle-orm';
import type { z } from 'zod';
import type { Db } from '../../../database/connect.ts';
import { callOf, type LocalContext } from '../../../runtime/index.ts';
import { isRaised, raise, settleAbout } from '../../attention/raise.ts';
import { getCustomer } from '../../customers/queries.ts';
import { emit } from '../../events.ts';
import { tell } from '../../notices/outbox.ts';
import { found } from '../../refusal.ts';
import type { Shop } from '../../shop.ts';
import { adjust } from '../adjustments.ts';
import { announceOrder, type Bill, type Charge, findCharge, ledgerOf, orderSession, type Refund } from '../bills.ts';
import type { RefundOutcome } from '../method.ts';
import { providersOf } from '../providers/index.ts';
import { refunds } from '../tables.ts';
import { refundFlow } from './flow.ts';

type Wanted = Pick<Refund, 'amount' | 'priced' | 'reason'>;
type Outcome = z.infer<typeof RefundOutcome>;

/** A new refund of a failed one's amount is taken to make it good, so that nobody repeats it from the list as well. */
async function settleFailed(context: LocalContext, earlier: Refund[], { charge, amount }: Refund) {
  for (const other of earlier) {
    const alike = other.status === 'failed' && other.charge === charge && other.amount === amount;
    if (alike && (await isRaised(context.db, other.id))) return settleAbout(context, other.id);
  }
}

const nextRefundId = (order: string, earlier: Refund[]) => `${order}.r${earlier.length + 1}`;

/** Writes a pending refund. An order with nothing left of its payment has nothing left to fulfil. */
export async function addRefund(
  context: LocalContext,
  bill: Bill,
  charge: Charge,
  wanted: Wanted & { id?: string; byHand: boolean },
) {
  const { db, now } = context;
  const { order } = bill;
  const ledger = await ledgerOf(db, order);
  const id = wanted.id ?? nextRefundId(order, ledger.refunds);
  const [refund] = await db
    .insert(refunds)
    .values({ ...wanted, id, order, charge: charge.id, status: 'pending', createdAt: now })
    .returning();
  if (!wanted.id) await settleFailed(context, ledger.refunds, found(refund));
  if (charge.surplus === null && wanted.amount >= ledger.kept)
    context.signal({ ...orderSession(order), name: 'refunded' });
  announceOrder(context, bill);
  return found(refund);
}

/** Keeps a provider's refund that is first heard of as failed, so that older news of its success cannot book it. */
export async function addFailedRefund(
  context: LocalContext,
  bill: Bill,
  charge: Charge,
  { amount, reference }: Pick<Refund, 'amount' | 'reference'>,
) {
  const { db, now } = context;
  const { order } = bill;
  const id = nextRefundId(order, (await ledgerOf(db, order)).refunds);
  await db
    .insert(refunds)
    .values({ id, order, charge: charge.id, amount, reference, status: 'failed', byHand: false, createdAt: now });
  const facts = { amount, currency: charge.currency };
  await raise(context, { kind: 'refund_failed', order, about: id, facts, actions: { dismiss: null } });
  announceOrder(context, bill);
  return null;
}

/**
 * Starts a refund of a charge whose bill is locked. Where the provider has no refund call, staff give the money back:
 * `handedOver` says that they have, and otherwise they are asked to.
 */
export async function openRefund(
  shop: Shop,
  context: LocalContext,
  bill: Bill,
  charge: Charge,
  { handedOver, ...wanted }: Wanted & { id?: string; handedOver?: boolean },
) {
  const { method, currency } = charge;
  const byHand = handedOver || !providersOf(shop)[method].refund;
  const refund = await addRefund(context, bill, charge, { ...wanted, byHand });
  const { id, amount } = refund;
  if (handedOver) await settleRefund(context, bill, refund, { status: 'succeeded', reference: null });
  else if (byHand) {
    const actions = { refunded: { tool: 'refund.confirm', args: { refund: id } } };
    await raise(context, {
      kind: 'refund_by_hand',
      order: bill.order,
      about: id,
      facts: { amount, currency, detail: charge.reference },
      actions,
    });
  } else {
    const { telegram } = await getCustomer(context.db, bill.customer);
    const input = {
      wanted: { refund: id, method, charge: charge.reference, amount, currency, since: context.now, telegram },
    };
    context.start({ flow: refundFlow.name, key: id, input, subject: bill.customer });
  }
  return id;
}

/**
 * Staff may refund in the provider's dashboard and say that they gave the money back before the shop has heard of it.
 * A provider's refund that was there already when they said so is the one that they meant.
 */
export async function claimHandedBack(
  db: Db,
  known: Refund[],
  {
    charge,
    amount,
    reference,
    madeAt = Infinity,
  }: Pick<Refund, 'charge' | 'amount' | 'reference'> & { madeAt?: number },
) {
  const meant = known.find(
    (one) =>
      one.byHand &&
      one.status === 'succeeded' &&
      one.charge === charge &&
      one.amount === amount &&
      madeAt <= one.createdAt,
  );
  if (!meant) return undefined;
  return found(
    (await db.update(refunds).set({ byHand: false, reference }).where(eq(refunds.id, meant.id)).returning())[0],
  );
}

const progress = { pending: 0, succeeded: 1, failed: 2 };

/** Moves a refund on, whichever of reply, webhook and sweep brings the news first. Even a succeeded one can fail. */
export async function settleRefund(
  context: LocalContext,
  bill: Bill,
  refund: Refund,
  outcome: Outcome,
  problem?: string,
) {
  const { db } = context;
  const { id, order, amount } = refund;
  // A failure that the provider never saw as a refund gives way to the provider's own word.
  const overruled = refund.reference === null && outcome.reference !== null;
  const status = overruled || progress[outcome.status] > progress[refund.status] ? outcome.status : refund.status;
  const reference = refund.reference ?? outcome.reference;
  await db.update(refunds).set({ status, reference }).where(eq(refunds.id, id));
  if (status === refund.status) return;

  const charge = found(await findCharge(db, refund.charge));
  const { currency } = charge;
  announceOrder(context, bill);
  await settleAbout(context, id);
  if (refund.priced) context.start(callOf('document.followRefund', { refund: id }, `${id}.${status}`));
  else if (status === 'succeeded')
    await adjust(context, charge, { id: `${id} ${status}`, kind: 'returned', amount: -amount, reference });
  else if (refund.status === 'succeeded')
    await adjust(context, charge, { id: `${id} ${status}`, kind: 'return_failed', amount, reference });
  if (status === 'succeeded') await tell(context, bill.customer, { key: 'refunded', order, amount, currency });
  if (status === 'succeeded' && charge.surplus === null)
    emit(context, 'order.refunded', id, { order, customer: bill.customer, amount });
  if (status !== 'failed') return;
  if (refund.status === 'succeeded')
    await tell(context, bill.customer, { key: 'refund_failed', order, amount, currency });
  const again = (handedOver: boolean) => ({ tool: 'refund.repeat', args: { refund: id, handedOver } });
  const item = { order, about: id, facts: { amount, currency }, actions: { refunded: again(true), dismiss: null } };
  // An erasure is for good, so trying again could only fail again.
  if (problem === 'customer_erased') return raise(context, { ...item, kind: 'refund_erased' });
  await raise(context, {
    ...item,
    kind: 'refund_failed',
    facts: { ...item.facts, detail: problem },
    actions: { retry: again(false), ...item.actions },
  });
}
