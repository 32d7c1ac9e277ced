import { dayMs } from '@tillroll/shared';
import type { Shop } from '../../shop.ts';
import { skipRefused } from './facts.ts';
import { reportCheckout, reportIntent } from './stripe-facts.ts';
import { sweepStars } from './telegram-facts.ts';

/** A Session that is paid after some time was made at most this long before it. */
const sessionMs = dayMs;
const cause = 'restore';

/** Stripe's events go back only 30 days, so the Sessions themselves are read first. */
async function searchStripe(shop: Shop, since: number) {
  const stripe = await shop.stripe.current();
  if (!stripe) return;
  for (const checkout of await stripe.completedSince(since - sessionMs)) await reportCheckout(shop, checkout, cause);
  for (const { object, id } of await stripe.promptsSince(since - sessionMs)) {
    const lookUp =
      object === 'intent'
        ? reportIntent(shop, stripe, id, cause)
        : stripe.getCheckout(id).then((checkout) => reportCheckout(shop, checkout, cause));
    await lookUp.catch(skipRefused);
  }
}

/** Records the payments, refunds and disputes that the providers know of. One that fails does not stop the other. */
export async function findPaymentsSince(shop: Shop, since: number) {
  for (const search of await Promise.allSettled([searchStripe(shop, since), sweepStars(shop)]))
    if (search.status === 'rejected') throw search.reason;
}
