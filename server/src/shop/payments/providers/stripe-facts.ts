import { eq } from 'drizzle-orm';
import type { Checkout, StripeGateway } from '../../../gateways/stripe/index.ts';
import { providerSender } from '../../access.ts';
import type { Shop } from '../../shop.ts';
import { findAttempt } from '../attempts.ts';
import { findCharge } from '../bills.ts';
import { paymentSession } from '../flow.ts';
import { payments } from '../tables.ts';
import { report } from './facts.ts';

/** Turns what Stripe says of a Checkout Session into a fact. False if the Session belongs to none of the shop's payments. */
export async function reportCheckout(shop: Shop, checkout: Checkout, cause: string) {
  const { id, status, intent, amount, currency } = checkout;
  const payment = checkout.payment ?? (await shop.db.select().from(payments).where(eq(payments.reference, id)))[0]?.id;
  if (payment === undefined) return false;
  const sender = providerSender('stripe', cause);
  if (status === 'paid' && intent) {
    await report(shop, 'charge.record', ['stripe', intent], { payment, reference: intent, amount, currency }, sender);
  } else if (status !== 'open' && !(await shop.restore.inReview())) {
    // This may end an order, so during a review it is left to the next check.
    const hint = status === 'processing' ? { name: status } : { name: 'closed', data: { reason: status } };
    await shop.runtime.signal({ ...paymentSession(payment), ...hint, source: `stripe:${id}:${status}` }, sender);
  }
  return (await findAttempt(shop.db, payment)) !== undefined;
}

/** Reports the refunds and disputes of a payment, whoever made them. */
export async function reportIntent(shop: Shop, stripe: StripeGateway, intent: string, cause: string) {
  const charge = `stripe:${intent}`;
  if (!(await findCharge(shop.db, charge))) {
    const checkout = await stripe.checkoutOf(intent);
    if (!checkout || !(await reportCheckout(shop, checkout, cause))) return;
  }
  const sender = providerSender('stripe', cause);
  const seenAt = shop.now();
  for (const refund of await stripe.refundsOf(intent)) {
    await report(shop, 'refund.observe', ['stripe', refund.reference, refund.status], { ...refund, charge }, sender);
  }
  for (const dispute of await stripe.disputesOf(intent)) {
    await report(shop, 'dispute.record', ['stripe', dispute.id, dispute.stage], { ...dispute, charge, seenAt }, sender);
  }
}
