import { StripeError } from '../../sandbox/src/stripe/errors.ts';
import type { Order } from './client.ts';
import type { Dice } from './dice.ts';
import type { Stage } from './stage.ts';

/** Tries something that may have just become impossible, such as paying a Session that the shop has expired. */
export function ifStripeAllows<Result>(act: () => Result) {
  try {
    return act();
  } catch (error) {
    if (error instanceof StripeError) return undefined;
    throw error;
  }
}

/** What happens to some payments behind the shop's back. */
export function meddle({ stripe, telegram, diary }: Stage, dice: Dice, order: Order) {
  const isOurs = (payment = '') => payment.startsWith(order.id);
  if (order.method === 'stars' && dice.chance(0.15)) {
    const payment = telegram.ledger().payments.find(({ payload }) => isOurs(payload));
    if (payment && telegram.chargeback(payment.chargeId)) diary.count('Banks', 'Stars chargeback');
  }
  if (order.method !== 'stripe' || !dice.chance(0.25)) return;
  const charge = stripe
    .ledger()
    .charges.find(({ metadata, amount }) => isOurs(metadata.payment) && amount === order.total);
  if (!charge) return;
  const { paymentIntent, amount } = charge;
  const acts = {
    'dashboard refund': () => stripe.refundFromDashboard(paymentIntent, dice.pick([amount, dice.between(1, amount)])),
    dispute: () => stripe.dispute(paymentIntent),
  };
  const act = dice.weighted({ 'dashboard refund': 2, dispute: 1 });
  if (ifStripeAllows<unknown>(acts[act])) diary.count('Banks', act);
}

/** Returns a round of the banks' work. While `stormy` they take their time, and some refunds fail after all. */
export function createBanks({ stripe, diary }: Stage, dice: Dice) {
  const safe = new Set<string>();
  return ({ stormy }: { stormy: boolean }) => {
    const isDue = () => !stormy || dice.chance(0.4);
    for (const { session } of Object.values(stripe.state.checkouts)) {
      if (stripe.state.intents[session.payment_intent ?? '']?.status !== 'processing' || !isDue()) continue;
      const succeeds = dice.chance(0.6);
      stripe.settleDelayed(session.id, succeeds);
      diary.count('Banks', succeeds ? 'delayed success' : 'delayed failure');
    }
    const { refunds, disputes } = stripe.ledger();
    for (const { id, status } of refunds.filter(({ id }) => !safe.has(id) && isDue())) {
      safe.add(id);
      if (stormy && dice.chance(0.15)) {
        stripe.failRefund(id);
        diary.count('Banks', 'late refund failure');
      } else if (status === 'pending') stripe.settleRefund(id);
    }
    for (const { id } of disputes.filter(({ status }) => status === 'needs_response' && isDue()))
      stripe.closeDispute(id, dice.pick(['won', 'lost'] as const));
  };
}
