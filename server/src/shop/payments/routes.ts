import { createRoute } from '@hono/zod-openapi';
import { sql } from 'drizzle-orm';
import { Hono } from 'hono';
import { accepts, bySlug, done, idempotent, keyOf, needs, router } from '../../http/route.ts';
import { found, refusal } from '../refusal.ts';
import { readSettings } from '../settings/settings.ts';
import type { Shop } from '../shop.ts';
import { findAttempt } from './attempts.ts';
import { orderSession } from './bills.ts';
import { recordByHandTool } from './charges.ts';
import { checkPayments, storePrompt } from './providers/stripe-watch.ts';
import { returnPage } from './return-page.ts';
import { payments } from './tables.ts';

export function paymentRoutes(shop: Shop) {
  const record = recordByHandTool(shop);
  return router().openapi(
    createRoute({
      method: 'post',
      path: '/staff/orders/{id}/charges',
      summary: 'Record that the order was paid in cash or by transfer',
      ...needs('fulfil'),
      request: { params: bySlug, ...idempotent, ...accepts(record.input.omit({ order: true })) },
      responses: done,
    }),
    async (c) => {
      const order = c.req.valid('param').id;
      // Whoever is told that somebody else was first must also find the order paid.
      await shop.runtime
        .call(record, { ...c.req.valid('json'), order }, c.var.sender, keyOf(c))
        .finally(() => shop.runtime.rest(orderSession(order)));
      return c.body(null, 204);
    },
  );
}

/** What Stripe and its buyers reach without signing in. */
export function stripeRoutes(shop: Shop) {
  // Anyone who has the return page's address can reload it, and Stripe's rate limit is the whole shop's.
  const justAsked = new Set<string>();
  return new Hono()
    .post('/webhooks/stripe', async (c) => {
      const stripe = await shop.stripe.current();
      const event = await stripe?.readWebhook(await c.req.text(), c.req.header('Stripe-Signature') ?? '');
      if (!event?.genuine) throw refusal('bad_signature');
      if (event.prompt) await storePrompt(shop, event.prompt);
      return c.json({ received: true });
    })
    .get('/pay/:payment{[\\w.-]+}', async (c) => {
      const { db, log } = shop;
      const { id, sale } = found(await findAttempt(db, c.req.param('payment')));
      const unsettled = sql`${payments.id} = ${id} and ${payments.checkAt} is not null`;
      const stripe = await shop.stripe.current();
      if (stripe && !justAsked.has(id)) {
        justAsked.add(id);
        setTimeout(() => justAsked.delete(id), 2000).unref();
        await checkPayments(shop, stripe, unsettled, 'return page').catch((err) =>
          log.warn({ err }, 'Stripe could not be asked'),
        );
      }
      const { name } = await readSettings(db);
      await shop.texts.ready();
      return c.html(
        returnPage(shop.texts, { language: sale.language, shop: name, link: await shop.telegram.botLink() }),
      );
    });
}
