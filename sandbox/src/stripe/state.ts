import type Stripe from 'stripe';

// Each object is the part of the SDK's type that the sandbox serves, with links kept as ids.

export type Session = Pick<
  Stripe.Checkout.Session,
  | 'id'
  | 'object'
  | 'adaptive_pricing'
  | 'cancel_url'
  | 'client_reference_id'
  | 'created'
  | 'customer_email'
  | 'expires_at'
  | 'livemode'
  | 'locale'
  | 'managed_payments'
  | 'mode'
  | 'payment_status'
  | 'status'
  | 'ui_mode'
  | 'url'
> & {
  amount_subtotal: number;
  amount_total: number;
  currency: string;
  metadata: Stripe.Metadata;
  payment_intent: string | null;
  success_url: string;
};

export type PaymentIntent = Pick<
  Stripe.PaymentIntent,
  | 'id'
  | 'object'
  | 'amount'
  | 'amount_received'
  | 'created'
  | 'currency'
  | 'description'
  | 'last_payment_error'
  | 'livemode'
  | 'metadata'
  | 'status'
> & { latest_charge: string | null };

export type Charge = Pick<
  Stripe.Charge,
  | 'id'
  | 'object'
  | 'amount'
  | 'amount_refunded'
  | 'created'
  | 'currency'
  | 'disputed'
  | 'livemode'
  | 'metadata'
  | 'paid'
  | 'refunded'
  | 'status'
> & { balance_transaction: string | null; payment_intent: string };

export type BalanceTransaction = Pick<
  Stripe.BalanceTransaction,
  'id' | 'object' | 'amount' | 'created' | 'currency' | 'fee' | 'net' | 'type'
> & { source: string };

export type Refund = Pick<
  Stripe.Refund,
  'id' | 'object' | 'amount' | 'created' | 'currency' | 'failure_reason' | 'pending_reason' | 'reason'
> & { charge: string; metadata: Stripe.Metadata; payment_intent: string; status: 'pending' | 'succeeded' | 'failed' };

export type Dispute = Pick<
  Stripe.Dispute,
  'id' | 'object' | 'amount' | 'created' | 'currency' | 'is_charge_refundable' | 'livemode' | 'reason' | 'status'
> & {
  balance_transactions: BalanceTransaction[];
  charge: string;
  evidence_details: Pick<Stripe.Dispute.EvidenceDetails, 'due_by'>;
  payment_intent: string;
};

export type Event = Pick<
  Stripe.Event,
  'id' | 'object' | 'api_version' | 'created' | 'livemode' | 'pending_webhooks' | 'type'
> & { data: { object: { id: string; object: string } } };

/** A Session with what Stripe knows of it but does not put in the object. */
export interface Checkout {
  session: Session;
  lines: { name: string; description: string | null; quantity: number; amount: number }[];
  intentData: Pick<PaymentIntent, 'description' | 'metadata'>;
  /** Made by another app on the same Stripe account. */
  foreign: boolean;
}

export interface Reply {
  status: number;
  body: string;
}

/** Plain JSON. Each table is keyed by id, oldest first. */
export interface StripeState {
  checkouts: Record<string, Checkout>;
  intents: Record<string, PaymentIntent>;
  charges: Record<string, Charge>;
  refunds: Record<string, Refund>;
  disputes: Record<string, Dispute>;
  transactions: Record<string, BalanceTransaction>;
  events: Record<string, Event>;
  replies: Record<string, Reply & { created: number; path: string; parameters: string }>;
}

export function emptyState(): StripeState {
  return {
    checkouts: {},
    intents: {},
    charges: {},
    refunds: {},
    disputes: {},
    transactions: {},
    events: {},
    replies: {},
  };
}
