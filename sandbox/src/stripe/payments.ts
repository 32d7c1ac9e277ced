import { type Account, find, newId } from './account.ts';
import { stepOf } from './amounts.ts';
import { StripeError } from './errors.ts';
import { emit } from './events.ts';
import { findOpen } from './sessions.ts';
import type { Charge, Checkout, PaymentIntent } from './state.ts';

type Failure = NonNullable<PaymentIntent['last_payment_error']>;

const cardDeclined: Failure = { type: 'card_error', code: 'card_declined', message: 'Your card was declined.' };
const debitFailed: Failure = { type: 'card_error', code: 'insufficient_funds', message: 'The bank refused the debit.' };

/** A Session gets its PaymentIntent at the first attempt, and a new Charge at each. */
function startAttempt(account: Account, { session, intentData }: Checkout) {
  const { amount_total: amount, currency, livemode } = session;
  const common = { amount, created: account.seconds(), currency, livemode, metadata: intentData.metadata };
  session.payment_intent ??= newId('pi');
  const charge: Charge = {
    id: newId('ch'),
    object: 'charge',
    ...common,
    amount_refunded: 0,
    balance_transaction: null,
    disputed: false,
    paid: false,
    payment_intent: session.payment_intent,
    refunded: false,
    status: 'pending',
  };
  const intent: PaymentIntent = {
    id: session.payment_intent,
    object: 'payment_intent',
    ...common,
    amount_received: 0,
    created: account.state.intents[session.payment_intent]?.created ?? common.created,
    description: intentData.description,
    last_payment_error: null,
    latest_charge: charge.id,
    status: 'processing',
  };
  account.state.charges[charge.id] = charge;
  account.state.intents[intent.id] = intent;
  return { session, intent, charge };
}

function endAttempt({ session, intent, charge }: ReturnType<typeof startAttempt>, failure?: Failure) {
  if (failure) {
    charge.status = 'failed';
    intent.status = 'requires_payment_method';
    intent.last_payment_error = failure;
  } else {
    charge.status = 'succeeded';
    charge.paid = true;
    intent.status = 'succeeded';
    intent.amount_received = intent.amount;
    session.payment_status = 'paid';
  }
}

export function pay(account: Account, id: string, { delayed = false } = {}) {
  const checkout = findOpen(account, id);
  const { session } = checkout;
  const strikes = (fault: 'wrongAmount' | 'delayedPayments') => !checkout.foreign && account.faults.strikes(fault, id);
  if (session.amount_total === 0) {
    session.payment_status = 'no_payment_required';
  } else {
    const step = stepOf(session.currency);
    if (strikes('wrongAmount')) session.amount_total += session.amount_total > step ? -step : step;
    const attempt = startAttempt(account, checkout);
    if (!delayed && !strikes('delayedPayments')) endAttempt(attempt);
  }
  session.status = 'complete';
  session.url = null;
  return emit(account, 'checkout.session.completed', session);
}

/** The Session stays open, so the buyer can try again. */
export function decline(account: Account, id: string) {
  const checkout = findOpen(account, id);
  if (checkout.session.amount_total === 0) throw new StripeError(400, 'Nothing is due, so no card can be declined.');
  endAttempt(startAttempt(account, checkout), cardDeclined);
  account.changed();
}

export function settleDelayed(account: Account, id: string, succeeds: boolean) {
  const { session } = find(account, 'checkouts', id);
  const intent = account.state.intents[session.payment_intent ?? ''];
  if (intent?.status !== 'processing' || !intent.latest_charge) {
    throw new StripeError(400, 'This Checkout Session has no payment that is still processing.');
  }
  const charge = find(account, 'charges', intent.latest_charge);
  endAttempt({ session, intent, charge }, succeeds ? undefined : debitFailed);
  emit(account, `checkout.session.async_payment_${succeeds ? 'succeeded' : 'failed'}`, session);
}

/** The Charge that took a PaymentIntent's money. */
export function findPaidCharge(account: Account, paymentIntent: string) {
  const intent = find(account, 'intents', paymentIntent, 'payment_intent');
  if (intent.status !== 'succeeded' || !intent.latest_charge) {
    throw new StripeError(400, `This PaymentIntent (${intent.id}) does not have a successful charge.`);
  }
  return find(account, 'charges', intent.latest_charge);
}
