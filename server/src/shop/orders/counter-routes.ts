import { createRoute, z } from '@hono/zod-openapi';
import { accepts, answers, idempotent, keyOf, needs, router } from '../../http/route.ts';
import { throwIfStopped } from '../../runtime/index.ts';
import { cartOf } from '../carts/cart.ts';
import { linesOf, PricedOrder, pricedIn, quote } from '../carts/quote.ts';
import { Item, mostItems } from '../carts/tools.ts';
import { reasonFor } from '../carts/view.ts';
import { orderSession } from '../payments/bills.ts';
import { ByHand } from '../payments/method.ts';
import { readSettings } from '../settings/settings.ts';
import type { Shop } from '../shop.ts';
import { Reason } from '../texts.ts';

const Basket = z.object({ items: z.array(Item.extend({ quantity: Item.shape.quantity.min(1) })).max(mostItems) });
const Quoted = PricedOrder.extend({ currency: z.string(), problem: Reason.nullable() });

/** Sales to someone who is standing in the shop: paid and handed over at once, with a receipt in nobody's name. */
export const counterRoutes = ({ db, runtime, now, texts }: Shop) =>
  router()
    .openapi(
      createRoute({
        method: 'post',
        path: '/staff/sales/quote',
        summary: 'What a counter sale would come to',
        ...needs('fulfil'),
        request: accepts(Basket),
        responses: answers(Quoted),
      }),
      async (c) => {
        const { person } = c.var;
        const [cart, settings] = [cartOf(person.id, c.req.valid('json').items), await readSettings(db)];
        const lines = await linesOf(db, cart, settings);
        const { priced, currency, problem } = await quote(
          db,
          { cart, lines, postcode: null, settings, now: now() },
          'counter',
        );
        return c.json(
          {
            ...PricedOrder.parse(pricedIn(priced, person.language)),
            currency,
            problem: reasonFor(texts, person, problem),
          },
          200,
        );
      },
    )
    .openapi(
      createRoute({
        method: 'post',
        path: '/staff/sales',
        summary: 'Ring up a counter sale',
        ...needs('fulfil'),
        request: { ...idempotent, ...accepts(Basket.extend({ method: ByHand, expectedTotal: z.int().min(0) })) },
        responses: answers(z.object({ id: z.string() })),
      }),
      async (c) => {
        const id = keyOf(c);
        const input = { ...c.req.valid('json'), id, customer: c.var.person.id, fulfilment: 'counter', slot: null };
        throwIfStopped(await runtime.start({ ...orderSession(id), input }, c.var.sender));
        await runtime.rest(orderSession(id));
        return c.json({ id }, 200);
      },
    );
