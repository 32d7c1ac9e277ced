import { hash } from 'node:crypto';
import type Stripe from 'stripe';
import { z } from 'zod';
import { classify, rejectsKey } from './calls.ts';
import { createCheckouts } from './checkouts.ts';
import { type Account, lazySdk, type StripeSettings } from './client.ts';
import { createFees } from './fees.ts';
import { type Admit, createIdentity, onceAdmitted } from './identity.ts';
import { createRefunds } from './refunds.ts';

export { stripeMinimum, stripeStep } from './amounts.ts';
export type { Checkout } from './checkouts.ts';
export type { StripeSettings };
export type StripeGateway = ReturnType<typeof createStripe>;

export const stripeEvents = [
  ...['completed', 'async_payment_succeeded', 'async_payment_failed', 'expired'].map(
    (type) => `checkout.session.${type}`,
  ),
  ...['created', 'updated', 'failed'].map((type) => `refund.${type}`),
  ...['created', 'updated', 'closed'].map((type) => `charge.dispute.${type}`),
  'charge.refunded',
];

/** Payloads follow the account's API version, not the SDK's, so only ids are read from them. */
const eventSchema = z.object({
  id: z.string().regex(/^\w{1,150}$/),
  type: z.enum(stripeEvents),
  livemode: z.boolean().optional(),
  data: z.object({ object: z.object({ id: z.string(), payment_intent: z.string().nullish().catch(null) }) }),
});

/** An event, as the object to look up because of it. */
export interface Prompt {
  event: string;
  object: 'checkout' | 'intent';
  id: string;
}

export function createStripe(
  settings: StripeSettings,
  { installation, now, admit }: Omit<Account, 'client'> & { admit: Admit },
) {
  const sdk = lazySdk(settings);
  // Only questions about the key itself are asked before its account is admitted.
  const unchecked = { client: async () => (await sdk()).v1, installation, now };
  const account = { ...unchecked, client: onceAdmitted(unchecked.client, admit) };
  const live = /^[sr]k_live_/.test(settings.secretKey);

  function promptOf(given: unknown): Prompt | undefined {
    const event = eventSchema.safeParse(given).data;
    if (!event || (event.livemode ?? live) !== live) return undefined;
    const { id, payment_intent } = event.data.object;
    if (event.type.startsWith('checkout.')) return { event: event.id, object: 'checkout', id };
    return payment_intent ? { event: event.id, object: 'intent', id: payment_intent } : undefined;
  }

  return {
    live,
    /** Tells one key from another, and is no secret. */
    keyId: hash('sha256', settings.secretKey).slice(0, 16),
    hasWebhooks: settings.webhookSecrets.length > 0,
    ...createCheckouts(account),
    ...createRefunds(account),
    ...createFees(account),
    ...createIdentity(unchecked),

    /** Asks for the list that the sweep reads, so that a restricted key which cannot read it is rejected too. */
    tryKey: async () =>
      (await unchecked.client()).events.list({ limit: 1 }).then(
        () => 'accepted' as const,
        (error) => (rejectsKey(error) ? 'rejected' : 'unanswered'),
      ),

    /** Verifies a webhook's raw body. A genuine event that is none of the shop's business has no prompt. */
    async readWebhook(body: string, signature: string) {
      const { webhooks } = await sdk();
      for (const secret of settings.webhookSecrets) {
        try {
          return {
            genuine: true,
            prompt: promptOf(webhooks.constructEvent(body, signature, secret, 300, undefined, now())),
          };
        } catch {
          // The error can quote the end of the secret, so it goes nowhere.
        }
      }
      return { genuine: false };
    },

    /** What the webhooks since a time would have said, oldest first. */
    async promptsSince(time: number) {
      const events: Stripe.Event[] = [];
      const list = (await account.client()).events.list({
        types: stripeEvents,
        created: { gte: Math.floor(time / 1000) },
        limit: 100,
      });
      await list.autoPagingEach((event) => void events.push(event)).catch(classify);
      return events.reverse().flatMap((event) => promptOf(event) ?? []);
    },
  };
}
