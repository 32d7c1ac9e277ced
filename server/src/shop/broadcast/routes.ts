import { createRoute, z } from '@hono/zod-openapi';
import { sum } from '@tillroll/shared';
import { accepts, answers, bySlug, done, idempotent, keyOf, needs, router } from '../../http/route.ts';
import { throwIfStopped } from '../../runtime/index.ts';
import { shopSubject } from '../personal.ts';
import type { Shop } from '../shop.ts';
import { isSubscribed, recipientsByLanguage, subscribe } from './audience.ts';
import { broadcastSession, Texts } from './flow.ts';
import { Broadcast, latestBroadcasts, textFor } from './queries.ts';

const Subscription = z.object({ subscribed: z.boolean() });

export function broadcastRoutes(shop: Shop) {
  const { db, runtime } = shop;
  return router()
    .openapi(
      createRoute({
        method: 'get',
        path: '/me/subscription',
        summary: "Whether I get the shop's broadcasts",
        responses: answers(Subscription),
      }),
      async (c) => c.json({ subscribed: await isSubscribed(db, c.var.person.id) }, 200),
    )
    .openapi(
      createRoute({
        method: 'put',
        path: '/me/subscription',
        summary: 'Opt out of broadcasts, or in again',
        request: accepts(Subscription),
        responses: done,
      }),
      async (c) => {
        await runtime.call(subscribe, { customer: c.var.person.id, ...c.req.valid('json') }, c.var.sender);
        return c.body(null, 204);
      },
    )
    .openapi(
      createRoute({
        method: 'get',
        path: '/me/broadcasts/{id}',
        summary: "A broadcast's text in my language, or null if it is not for me",
        request: { params: bySlug },
        responses: answers(z.object({ text: z.string().nullable() })),
      }),
      async (c) => c.json({ text: await textFor(shop, c.var.person, c.req.valid('param').id) }, 200),
    )
    .openapi(
      createRoute({
        method: 'get',
        path: '/staff/broadcasts',
        summary: 'The latest 30 broadcasts with their progress',
        ...needs('broadcast'),
        responses: answers(z.object({ items: z.array(Broadcast) })),
      }),
      async (c) => c.json({ items: await latestBroadcasts(shop, c.var.person) }, 200),
    )
    .openapi(
      createRoute({
        method: 'get',
        path: '/staff/audience',
        summary: 'How many people a broadcast would reach, by language',
        ...needs('broadcast'),
        responses: answers(z.object({ items: z.array(z.object({ language: z.string(), recipients: z.int() })) })),
      }),
      async (c) => {
        const spoken = Map.groupBy(await recipientsByLanguage(db), ({ language }) => shop.texts.offered(language));
        const items = [...spoken].map(([language, rows]) => ({
          language,
          recipients: sum(rows.map(({ recipients }) => recipients)),
        }));
        return c.json({ items }, 200);
      },
    )
    .openapi(
      createRoute({
        method: 'post',
        path: '/staff/broadcasts',
        summary: 'Send a broadcast, or a preview to myself. The first text is the fallback for other languages',
        ...needs('broadcast'),
        request: { ...idempotent, ...accepts(z.object({ texts: Texts, preview: z.boolean().optional() })) },
        responses: answers(z.object({ id: z.string() })),
      }),
      async (c) => {
        const { texts, preview = false } = c.req.valid('json');
        const id = keyOf(c);
        const start = { ...broadcastSession(id), input: { id, author: c.var.person.id, texts, preview } };
        // The words are the shop's, and outlive the erasure of whoever wrote them.
        throwIfStopped(await runtime.start(start, { ...c.var.sender, subject: shopSubject }));
        return c.json({ id }, 200);
      },
    )
    .openapi(
      createRoute({
        method: 'post',
        path: '/staff/broadcasts/{id}/cancel',
        summary: 'Stop a broadcast. What was sent stays sent',
        ...needs('broadcast'),
        request: { params: bySlug },
        responses: done,
      }),
      async (c) => {
        await runtime.command({ ...broadcastSession(c.req.valid('param').id), name: 'cancel' }, c.var.sender);
        return c.body(null, 204);
      },
    );
}
