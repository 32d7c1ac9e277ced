import { and, eq, inArray, lte, type SQL, sql } from 'drizzle-orm';
import { z } from 'zod';
import type { Prompt, StripeGateway } from '../../../gateways/stripe/index.ts';
import { callOf, remoteTool } from '../../../runtime/index.ts';
import { providerSender } from '../../access.ts';
import { nothing } from '../../fields.ts';
import type { Job, Shop } from '../../shop.ts';
import { patiently } from '../attempts.ts';
import { checkFees } from '../fees.ts';
import { charges, payments, refunds } from '../tables.ts';
import { markSwept, skipRefused, sweptTo } from './facts.ts';
import { stripeOf } from './stripe.ts';
import { reportCheckout, reportIntent } from './stripe-facts.ts';

const checksAtOnce = 10;
/** Stripe's list of events can lag behind, so each sweep reads a little of the last one's stretch again. */
const overlapMs = 5 * 60_000;

export const lookUpTool = (shop: Shop) =>
  remoteTool({
    name: 'stripe.lookUp',
    input: z.object({ event: z.string(), object: z.enum(['checkout', 'intent']), id: z.string() }),
    output: nothing,
    origin: 'provider',
    retry: patiently,
    async run({ event, object, id }) {
      const stripe = await stripeOf(shop);
      if (object === 'intent') await reportIntent(shop, stripe, id, `stripe:${event}`);
      else await reportCheckout(shop, await stripe.getCheckout(id), `stripe:${event}`);
      return null;
    },
  });

/** Stores one of Stripe's events under its id. It is believed no further than to prompt a look-up. */
export const storePrompt = ({ runtime }: Shop, prompt: Prompt) =>
  runtime.enqueue(callOf('stripe.lookUp', prompt, prompt.event), providerSender('stripe', `stripe:${prompt.event}`));

/** Asks about open Sessions: often while a buyer is likely to be paying, less as they age, and less with webhooks. */
export async function checkPayments(shop: Shop, stripe: StripeGateway, which: SQL, cause: string) {
  const { db, now } = shop;
  const [least, share] = stripe.hasWebhooks ? [10_000, 4] : [1500, 30];
  const age = sql`${now()} - (${payments.sale} ->> 'since')::bigint`;
  const due = db.select({ id: payments.id }).from(payments).where(which).orderBy(payments.checkAt).limit(checksAtOnce);
  const claimed = await db
    .update(payments)
    .set({ checkAt: sql`${now()} + least(3600000, greatest(${least}, (${age}) / ${share}))` })
    .where(inArray(payments.id, due.for('no key update', { skipLocked: true })))
    .returning();
  const check = async (reference: string) => reportCheckout(shop, await stripe.getCheckout(reference), cause);
  await Promise.all(claimed.map(({ reference }) => reference && check(reference).catch(skipRefused)));
}

async function sweepEvents(shop: Shop, stripe: StripeGateway) {
  const startedAt = shop.now();
  // Each account and mode has events of its own, so a spell with another key must not pass over this one's.
  const sweep = `stripe ${stripe.keyId}`;
  const since = (await sweptTo(shop.db, sweep)) ?? shop.installation.createdAt;
  await Promise.all((await stripe.promptsSince(since - overlapMs)).map((prompt) => storePrompt(shop, prompt)));
  await markSwept(shop.db, sweep, startedAt);
}

async function checkRefunds(shop: Shop, stripe: StripeGateway) {
  const pending = await shop.db
    .selectDistinct({ intent: charges.reference })
    .from(refunds)
    .innerJoin(charges, eq(charges.id, refunds.charge))
    .where(and(sql`${refunds.status} = 'pending'`, eq(charges.method, 'stripe')));
  for (const { intent } of pending) {
    await reportIntent(shop, stripe, intent, 'sweep').catch(skipRefused);
  }
}

/** The jobs idle while the shop has no key, and take up a new one on their next run. */
export function stripeJobs(shop: Shop): Job[] {
  const job = (name: string, everyMs: number, work: (stripe: StripeGateway) => Promise<unknown> | false) => ({
    name,
    everyMs,
    async run() {
      const stripe = await shop.stripe.current();
      return stripe && work(stripe);
    },
  });
  return [
    {
      ...job('Stripe payments', 60_000, (stripe) =>
        checkPayments(shop, stripe, lte(payments.checkAt, shop.now()), 'sweep'),
      ),
      dueAt: payments.checkAt,
    },
    job('Stripe events', 15_000, (stripe) => !stripe.hasWebhooks && sweepEvents(shop, stripe)),
    job('missed Stripe webhooks', 60_000, (stripe) => stripe.hasWebhooks && sweepEvents(shop, stripe)),
    job('Stripe refunds', 10 * 60_000, (stripe) => checkRefunds(shop, stripe)),
    job('Stripe fees', 10 * 60_000, (stripe) => checkFees(shop, stripe)),
  ];
}
