import { createRoute, z } from '@hono/zod-openapi';
import { accepts, answers, bySlug, idempotent, keyOf, router } from '../../http/route.ts';
import { throwIfStopped } from '../../runtime/index.ts';
import { PricedOrder } from '../carts/quote.ts';
import { orderSession } from '../payments/bills.ts';
import { Method } from '../payments/method.ts';
import { methodsFor } from '../payments/providers/index.ts';
import { readSettings } from '../settings/settings.ts';
import type { Shop } from '../shop.ts';
import { getOffer, takerOf } from './offers.ts';

const OfferView = PricedOrder.extend({ currency: z.string(), expiresAt: z.int(), methods: z.array(Method) });

export function offerRoutes(shop: Shop) {
  const { db, runtime } = shop;
  return router()
    .openapi(
      createRoute({
        method: 'get',
        path: '/offers/{id}',
        summary: 'An offer that was made to me, and the ways to pay for it',
        request: { params: bySlug },
        responses: answers(OfferView),
      }),
      async (c) => {
        const { priced, currency, expiresAt } = await getOffer(db, c.var.person.id, c.req.valid('param').id);
        const methods = methodsFor(shop, await readSettings(db), { total: priced.total, currency }).flatMap(
          ({ method, problem }) => (problem ? [] : method),
        );
        return c.json({ ...priced, currency, expiresAt, methods }, 200);
      },
    )
    .openapi(
      createRoute({
        method: 'post',
        path: '/offers/{id}/order',
        summary: 'Order what was offered to me. If I already have, the answer is that order',
        request: { params: bySlug, ...idempotent, ...accepts(z.object({ method: Method })) },
        responses: answers(z.object({ id: z.string() })),
      }),
      async (c) => {
        const offer = await getOffer(db, c.var.person.id, c.req.valid('param').id);
        const taker = await takerOf(db, offer);
        if (taker) return c.json({ id: taker }, 200);
        const id = keyOf(c);
        const input = {
          ...{ ...c.req.valid('json'), id, offer: offer.id, customer: offer.customer },
          ...{ fulfilment: 'pickup', expectedTotal: offer.priced.total, slot: null, items: [] },
        };
        throwIfStopped(await runtime.start({ ...orderSession(id), input }, c.var.sender));
        return c.json({ id }, 200);
      },
    );
}
