import { type Account, day, find, newId } from './account.ts';
import { StripeError } from './errors.ts';
import { emit } from './events.ts';
import { disputeFee, transact } from './fees.ts';
import { findPaidCharge } from './payments.ts';
import type { Charge, Dispute } from './state.ts';

/** The bank holds the money while a dispute is open, and keeps it once the dispute is lost. */
export function isChargedBack({ state }: Account, charge: Charge) {
  return Object.values(state.disputes).some((dispute) => dispute.charge === charge.id && dispute.status !== 'won');
}

function moveFunds(account: Account, { id, currency, balance_transactions }: Dispute, amount: number, fee: number) {
  balance_transactions.push(transact(account, { amount, currency, fee, source: id, type: 'adjustment' }));
}

export function openDispute(account: Account, paymentIntent: string, amount?: number) {
  const charge = findPaidCharge(account, paymentIntent);
  if (isChargedBack(account, charge)) throw new StripeError(400, `Charge ${charge.id} is already disputed.`);
  const created = account.seconds();
  const dispute: Dispute = {
    id: newId('du'),
    object: 'dispute',
    amount: amount ?? charge.amount,
    balance_transactions: [],
    charge: charge.id,
    created,
    currency: charge.currency,
    evidence_details: { due_by: created + 7 * day },
    is_charge_refundable: false,
    livemode: account.livemode,
    payment_intent: paymentIntent,
    reason: 'product_not_received',
    status: 'needs_response',
  };
  account.state.disputes[dispute.id] = dispute;
  charge.disputed = true;
  moveFunds(account, dispute, -dispute.amount, disputeFee);
  emit(account, 'charge.dispute.created', dispute);
  emit(account, 'charge.dispute.funds_withdrawn', dispute);
  return dispute;
}

export function closeDispute(account: Account, id: string, outcome: 'won' | 'lost') {
  const dispute = find(account, 'disputes', id);
  if (dispute.status !== 'needs_response') throw new StripeError(400, `Dispute ${id} is already closed.`);
  dispute.status = outcome;
  dispute.is_charge_refundable = outcome === 'won';
  if (outcome === 'won') moveFunds(account, dispute, dispute.amount, 0);
  emit(account, 'charge.dispute.closed', dispute);
  if (outcome === 'won') emit(account, 'charge.dispute.funds_reinstated', dispute);
  return dispute;
}
