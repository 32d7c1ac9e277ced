import { stripeMinimum, stripeStep } from '../../../gateways/stripe/index.ts';
import { Refusal, Unavailable } from '../../../runtime/index.ts';
import type { Shop } from '../../shop.ts';
import { findAttempt } from '../attempts.ts';
import type { Provider } from './provider.ts';
import { reportCheckout, reportIntent } from './stripe-facts.ts';

export async function stripeOf(shop: Shop, db = shop.db) {
  const stripe = await shop.stripe.current(db);
  if (!stripe) throw new Unavailable('The shop has no Stripe key');
  return stripe;
}

export const stripeProvider = (shop: Shop): Provider => ({
  takes: (currency, settings) => settings.takeStripe && shop.stripe.hasKey(settings) && currency !== 'XTR',
  minimum: stripeMinimum,
  step: stripeStep,
  online: {
    usesTestKeys: async (db) => !(await stripeOf(shop, db)).live,
    async offer(sale, attempt) {
      const returnUrl = shop.publicUrl ? `${shop.publicUrl}/pay/${sale.payment}` : await shop.telegram.botLink();
      const stripe = await stripeOf(shop);
      const { id, url } = await stripe.createCheckout({ ...sale, returnUrl }, { ...attempt, since: sale.since });
      return { reference: id, url };
    },
    async withdraw(payment, reference) {
      if (reference === null) return true;
      const stripe = await stripeOf(shop);
      // A live key cannot see a test Session, and no money can come through one.
      if (stripe.live && (await findAttempt(shop.db, payment))?.test) return true;
      const checkout = await stripe.expireCheckout(reference);
      if (checkout.status === 'expired') return true;
      await reportCheckout(shop, checkout, `payment:${payment}`);
      return false;
    },
  },
  async refund({ charge, since, ...wanted }, attempt) {
    const stripe = await stripeOf(shop);
    const { status, reference } = await stripe
      .createRefund({ ...wanted, intent: charge }, { ...attempt, since })
      .catch(async (error) => {
        if (!(error instanceof Refusal)) throw error;
        // A key that cannot see the payment says nothing of what an earlier try did under another.
        if (attempt.uncertain && error.code === 'resource_missing')
          throw new Unavailable("The payment's own Stripe key is needed to tell whether the refund was made");
        // The usual reason is a refund or dispute that the shop has not heard of. Staff must see it before they pay.
        await reportIntent(shop, stripe, charge, `refund:${wanted.refund}`);
        throw error;
      });
    return { status, reference };
  },
});
