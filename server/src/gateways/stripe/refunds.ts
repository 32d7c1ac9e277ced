import type Stripe from 'stripe';
import { fromStripe, toStripe } from './amounts.ts';
import { type Attempt, classify, createOnce, first } from './calls.ts';
import type { Account } from './client.ts';
import { readFee } from './fees.ts';

const everything = { limit: 10_000 };

function statusOf({ status }: Stripe.Refund) {
  if (status === 'succeeded') return 'succeeded' as const;
  return status === 'failed' || status === 'canceled' ? ('failed' as const) : ('pending' as const);
}

export function createRefunds({ client, installation, now }: Account) {
  const read = (refund: Stripe.Refund) => ({
    reference: refund.id,
    /** The shop's refund, unless it was made in Stripe's dashboard. */
    refund: refund.metadata?.tillroll === installation ? refund.metadata.refund : undefined,
    status: statusOf(refund),
    madeAt: refund.created * 1000,
    amount: fromStripe(refund.amount, refund.currency).amount,
  });

  return {
    async createRefund(wanted: { refund: string; intent: string; amount: number; currency: string }, attempt: Attempt) {
      const { refunds } = await client();
      const params: Stripe.RefundCreateParams = {
        payment_intent: wanted.intent,
        amount: toStripe(wanted.amount, wanted.currency),
        reason: 'requested_by_customer',
        metadata: { tillroll: installation, refund: wanted.refund },
      };
      return createOnce(
        attempt,
        now(),
        (idempotencyKey) => refunds.create(params, { idempotencyKey }),
        () =>
          first<Stripe.Refund>(
            refunds.list({ payment_intent: wanted.intent, limit: 100 }),
            (made) => read(made).refund === wanted.refund,
          ),
      ).then(read, classify);
    },

    async refundsOf(intent: string) {
      const list = (await client()).refunds.list({ payment_intent: intent, limit: 100 });
      return (await list.autoPagingToArray(everything).catch(classify)).map(read).reverse();
    },

    async disputesOf(intent: string) {
      const list = (await client()).disputes.list({ payment_intent: intent, limit: 100 });
      return (await list.autoPagingToArray(everything).catch(classify)).map((dispute) => ({
        id: dispute.id,
        stage: String(dispute.status),
        dueBy: (dispute.evidence_details.due_by ?? 0) * 1000 || null,
        amount: fromStripe(dispute.amount, dispute.currency).amount,
        fees: dispute.balance_transactions
          .filter(({ fee }) => fee !== 0)
          .map((moved) => ({ id: moved.id, ...readFee(moved) })),
      }));
    },
  };
}
