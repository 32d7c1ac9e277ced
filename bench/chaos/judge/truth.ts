import type { Stage } from '../stage.ts';

export type Truth = ReturnType<typeof readTruth>;

/** A payment's id starts with its order's. */
const orderOf = (payment = '') => payment.replace(/\..*/, '');

/** The money that really moved, by the sandbox's ledgers and the run's diary. The shop has no say in it. */
export function readTruth({ stripe, telegram, diary }: Stage) {
  const [atStripe, atTelegram] = [stripe.ledger(), telegram.ledger()];
  const orders = new Map(
    atStripe.charges.map(({ paymentIntent, metadata }) => [paymentIntent, orderOf(metadata.payment)]),
  );
  const stripeRefunds = atStripe.refunds.filter(({ status }) => status !== 'failed');
  return {
    payments: [
      ...atStripe.charges.map(({ paymentIntent, metadata, amount, currency }) => ({
        ...{ order: orderOf(metadata.payment), amount, currency: currency.toUpperCase() },
        charge: `stripe:${paymentIntent}`,
      })),
      ...atTelegram.payments.map(({ payload, amount, currency, chargeId, providerChargeId }) => ({
        ...{ order: orderOf(payload), amount, currency },
        charge: currency === 'XTR' ? `stars:${chargeId}` : `telegram:${providerChargeId}`,
      })),
      ...diary.taken.map(({ method, ...taken }) => ({ ...taken, currency: 'USD', charge: method })),
    ],
    refunds: [
      ...stripeRefunds.map(({ id, paymentIntent, amount }) => ({
        order: orders.get(paymentIntent),
        amount,
        reference: id,
      })),
      ...atTelegram.refunds.map(({ payload, amount, chargeId }) => ({
        order: orderOf(payload),
        amount,
        reference: chargeId,
      })),
      ...diary.handedBack.map((refund) => ({ ...refund, reference: 'by hand' })),
    ],
    /** For each refund that the shop made at Stripe, the id that the shop sent with it. */
    sentToStripe: stripeRefunds.flatMap(({ metadata }) => metadata.refund ?? []),
    disputes: atStripe.disputes.map((dispute) => ({ ...dispute, order: orders.get(dispute.paymentIntent) })),
  };
}
