import { type Account, find, newId } from './account.ts';
import { checkStep, formatAmount } from './amounts.ts';
import { isChargedBack } from './disputes.ts';
import { StripeError } from './errors.ts';
import { emit } from './events.ts';
import { findPaidCharge } from './payments.ts';
import type { Charge, Refund } from './state.ts';

type RefundParams = Pick<Refund, 'payment_intent'> & Partial<Pick<Refund, 'amount' | 'metadata' | 'reason'>>;

/** Pending refunds count too, so that together they can never exceed the Charge. */
function addRefunded(charge: Charge, amount: number) {
  charge.amount_refunded += amount;
  charge.refunded = charge.amount_refunded === charge.amount;
}

function checkRefundable(account: Account, charge: Charge, amount: number) {
  const left = charge.amount - charge.amount_refunded;
  if (charge.refunded) {
    throw new StripeError(400, `Charge ${charge.id} has already been refunded.`, { code: 'charge_already_refunded' });
  }
  if (isChargedBack(account, charge)) {
    throw new StripeError(400, `Charge ${charge.id} has been charged back.`, { code: 'charge_disputed' });
  }
  if (!Number.isInteger(amount) || amount < 1) throw new StripeError(400, 'A refund must be a positive integer.');
  checkStep(amount, charge.currency, 'amount');
  if (amount > left) {
    const [asked, most] = [amount, left].map((value) => formatAmount(value, charge.currency));
    const message = `Refund amount (${asked}) is greater than unrefunded amount on charge (${most})`;
    throw new StripeError(400, message, { param: 'amount' });
  }
}

export function createRefund(account: Account, params: RefundParams) {
  const charge = findPaidCharge(account, params.payment_intent);
  const { amount = charge.amount - charge.amount_refunded, metadata = {}, reason = null } = params;
  checkRefundable(account, charge, amount);
  const refund: Refund = {
    id: newId('re'),
    object: 'refund',
    amount,
    charge: charge.id,
    created: account.seconds(),
    currency: charge.currency,
    metadata,
    payment_intent: charge.payment_intent,
    reason,
    ...(account.faults.strikes('pendingRefunds', charge.payment_intent)
      ? { status: 'pending', pending_reason: 'insufficient_funds' }
      : { status: 'succeeded' }),
  };
  account.state.refunds[refund.id] = refund;
  addRefunded(charge, amount);
  emit(account, 'refund.created', refund);
  emit(account, 'charge.refunded', charge);
  return refund;
}

export function settleRefund(account: Account, id: string) {
  const refund = find(account, 'refunds', id);
  if (refund.status !== 'pending') throw new StripeError(400, `Refund ${id} is not pending.`);
  refund.status = 'succeeded';
  delete refund.pending_reason;
  emit(account, 'refund.updated', refund);
  return refund;
}

/** Even a refund that succeeded can fail later. */
export function failRefund(account: Account, id: string) {
  const refund = find(account, 'refunds', id);
  if (refund.status === 'failed') throw new StripeError(400, `Refund ${id} has already failed.`);
  refund.status = 'failed';
  refund.failure_reason = 'expired_or_canceled_card';
  delete refund.pending_reason;
  addRefunded(find(account, 'charges', refund.charge), -refund.amount);
  emit(account, 'refund.updated', refund);
  emit(account, 'refund.failed', refund);
  return refund;
}
