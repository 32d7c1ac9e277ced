import type { StripeState } from './state.ts';

/** What really happened to the shop's money, oldest first, in Stripe's units. Other apps' payments are left out. */
export function ledgerOf(state: StripeState) {
  const charges = Object.values(state.checkouts).flatMap(({ session, foreign }) => {
    const intent = state.intents[session.payment_intent ?? ''];
    if (foreign || intent?.status !== 'succeeded') return [];
    return {
      id: intent.latest_charge,
      sessionId: session.id,
      paymentIntent: intent.id,
      metadata: { ...intent.metadata, ...session.metadata },
      amount: intent.amount_received,
      currency: intent.currency,
    };
  });
  const refunds = Object.values(state.refunds).map(({ id, payment_intent, metadata, amount, currency, status }) => ({
    id,
    paymentIntent: payment_intent,
    metadata: { ...metadata },
    amount,
    currency,
    status,
  }));
  const disputes = Object.values(state.disputes).map(({ id, payment_intent, amount, currency, status }) => ({
    id,
    paymentIntent: payment_intent,
    amount,
    currency,
    status,
  }));
  return { charges, refunds, disputes };
}
