import { stripeMinimum } from '../../../gateways/stripe/index.ts';
import { Unavailable } from '../../../runtime/index.ts';
import type { Shop } from '../../shop.ts';
import type { Provider } from './provider.ts';
import { reportCheckout } from './stripe-facts.ts';

export function stripeOf({ stripe }: Shop) {
  if (!stripe) throw new Unavailable('STRIPE_SECRET_KEY is not set');
  return stripe;
}

export const stripeProvider = (shop: Shop): Provider => ({
  takes: (currency) => shop.stripe !== undefined && currency !== 'XTR',
  minimum: stripeMinimum,
  online: {
    usesTestKeys: async () => !stripeOf(shop).live,
    async offer(sale, attempt) {
      const returnUrl = shop.publicUrl ? `${shop.publicUrl}/pay/${sale.payment}` : await shop.telegram.botLink();
      const { id, url } = await stripeOf(shop).createCheckout(
        { ...sale, returnUrl },
        { ...attempt, since: sale.since },
      );
      return { reference: id, url };
    },
    async withdraw(payment, reference) {
      if (reference === null) return true;
      const checkout = await stripeOf(shop).expireCheckout(reference);
      if (checkout.status === 'expired') return true;
      await reportCheckout(shop, checkout, `payment:${payment}`);
      return false;
    },
  },
  async refund({ charge, since, ...wanted }, attempt) {
    const { status, reference } = await stripeOf(shop).createRefund(
      { ...wanted, intent: charge },
      { ...attempt, since },
    );
    return { status, reference };
  },
});
