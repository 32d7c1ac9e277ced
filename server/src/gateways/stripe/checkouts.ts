import { matchLanguage } from '@tillroll/shared';
import type Stripe from 'stripe';
import { fromStripe, toStripe } from './amounts.ts';
import { type Attempt, classify, createOnce, first } from './calls.ts';
import type { Account } from './client.ts';

const locales =
  `ar bg cs da de el en es et fi fil fr he hr hu id it ja ko lt lv ms mt nb nl pl pt pt-BR ro ru sk sl sv th
  tr vi zh`.split(/\s+/) as Stripe.Checkout.SessionCreateParams.Locale[]; // Stripe's own list, less its variants.

/** Stripe wants a Session to last over 30 minutes, so it is given longer than the shop, which ends it itself. */
const spareMs = 35 * 60_000;

export interface Checkout {
  id: string;
  /** The shop's payment, if the Session is this installation's. */
  payment: string | undefined;
  status: 'open' | 'processing' | 'paid' | 'failed' | 'expired';
  amount: number;
  currency: string;
  intent: string | undefined;
}

interface Sale {
  payment: string;
  title: string;
  description: string;
  amount: number;
  currency: string;
  language: string;
  expiresAt: number;
  returnUrl: string;
}

const idOf = (link: string | { id: string } | null) => (typeof link === 'string' ? link : link?.id);

export function createCheckouts({ client, installation, now }: Account) {
  const paymentOf = ({ metadata }: Stripe.Checkout.Session) =>
    metadata?.tillroll === installation ? metadata.payment : undefined;

  async function statusOf(session: Stripe.Checkout.Session): Promise<Checkout['status']> {
    const intent = idOf(session.payment_intent);
    if (session.status === 'expired') return 'expired';
    if (session.status !== 'complete' || !intent) return 'open';
    if (session.payment_status === 'paid') return 'paid';
    // A delayed payment that is pending and one that has failed look alike on the Session.
    const { status } = await (await client()).paymentIntents.retrieve(intent);
    if (status === 'succeeded') return 'paid';
    return status === 'requires_payment_method' || status === 'canceled' ? 'failed' : 'processing';
  }

  const read = async (session: Stripe.Checkout.Session): Promise<Checkout> => ({
    id: session.id,
    payment: paymentOf(session),
    status: await statusOf(session),
    intent: idOf(session.payment_intent),
    ...fromStripe(session.amount_total ?? 0, session.currency ?? ''),
  });

  const getCheckout = async (id: string) => (await client()).checkout.sessions.retrieve(id).then(read).catch(classify);

  return {
    getCheckout,

    /** One line for the whole order, so that Stripe never works out a total of its own. */
    async createCheckout(sale: Sale, attempt: Attempt) {
      const { sessions } = (await client()).checkout;
      const metadata = { tillroll: installation, payment: sale.payment };
      const params: Stripe.Checkout.SessionCreateParams = {
        mode: 'payment',
        line_items: [
          {
            quantity: 1,
            price_data: {
              currency: sale.currency.toLowerCase(),
              unit_amount: toStripe(sale.amount, sale.currency),
              product_data: { name: sale.title, description: sale.description },
            },
          },
        ],
        locale: locales.find((locale) => locale === matchLanguage(sale.language, locales)) ?? 'auto',
        expires_at: Math.ceil((sale.expiresAt + spareMs) / 1000),
        success_url: sale.returnUrl,
        cancel_url: sale.returnUrl,
        client_reference_id: sale.payment,
        metadata,
        payment_intent_data: { metadata, description: sale.title },
        managed_payments: { enabled: false },
        adaptive_pricing: { enabled: false },
      };
      const recent = { created: { gte: Math.floor(attempt.since / 1000) - 300 }, limit: 100 };
      const { id, url } = await createOnce(
        attempt,
        now(),
        (idempotencyKey) => sessions.create(params, { idempotencyKey }),
        () => first<Stripe.Checkout.Session>(sessions.list(recent), (session) => paymentOf(session) === sale.payment),
      ).catch(classify);
      return { id, url };
    },

    /** Ends an open Session. The buyer can win that race, so the answer is how it stands afterwards. */
    async expireCheckout(id: string) {
      return (await client()).checkout.sessions.expire(id).then(read, () => getCheckout(id));
    },

    /** This installation's Sessions that were made since a time and completed, oldest first. */
    async completedSince(time: number) {
      const found: Checkout[] = [];
      const list = (await client()).checkout.sessions.list({ created: { gte: Math.floor(time / 1000) }, limit: 100 });
      await list
        .autoPagingEach(async (session) => {
          if (session.status === 'complete' && paymentOf(session)) found.push(await read(session));
        })
        .catch(classify);
      return found.reverse();
    },

    async checkoutOf(intent: string) {
      const { data } = await (await client()).checkout.sessions.list({ payment_intent: intent }).catch(classify);
      return data[0] && read(data[0]).catch(classify);
    },
  };
}
