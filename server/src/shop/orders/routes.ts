import { setTimeout as pause } from 'node:timers/promises';
import { createRoute, z } from '@hono/zod-openapi';
import {
  accepts,
  answers,
  answersFile,
  bySlug,
  idempotent,
  inPath,
  keyOf,
  router,
  sendFile,
} from '../../http/route.ts';
import { Refusal, throwIfStopped } from '../../runtime/index.ts';
import { Fulfilment } from '../carts/quote.ts';
import { setItem } from '../carts/tools.ts';
import { readFile } from '../catalog/sold-files.ts';
import { rowId, text } from '../fields.ts';
import { pageOf } from '../paging.ts';
import { orderSession } from '../payments/bills.ts';
import { paymentSession } from '../payments/flow.ts';
import { Method } from '../payments/method.ts';
import { providersOf } from '../payments/providers/index.ts';
import { found, refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { Reason } from '../texts.ts';
import { Good, goodsOf } from './goods.ts';
import { listOrders } from './list.ts';
import { offeredItem } from './offers.ts';
import { getOrder, orderFor } from './order.ts';
import { whenReady } from './place.ts';
import { OrderSummary, OrderView, Step, viewOrder } from './view.ts';

/** The payment link usually comes this soon, which spares the client a second look. */
const linkWaitMs = 2000;

export function orderRoutes(shop: Shop) {
  const { db, runtime } = shop;
  const ownOrder = async (customer: string, id: string) =>
    found([await getOrder(db, id)].find((order) => order.customer === customer));
  return router()
    .openapi(
      createRoute({
        method: 'post',
        path: '/orders',
        summary: "Order my cart's physical goods, or its digital ones",
        request: {
          ...idempotent,
          ...accepts(
            z.object({
              method: Method,
              fulfilment: z.object({ type: Fulfilment.exclude(['counter']), at: z.int().nullish() }),
              expectedTotal: z.int().min(0),
            }),
          ),
        },
        responses: answers(z.object({ id: z.string() })),
      }),
      async (c) => {
        const { method, fulfilment, expectedTotal } = c.req.valid('json');
        const id = keyOf(c);
        const input = {
          id,
          customer: c.var.person.id,
          method,
          fulfilment: fulfilment.type,
          expectedTotal,
          slot: fulfilment.at === null ? whenReady : (fulfilment.at ?? null),
          items: [],
        };
        throwIfStopped(await runtime.start({ ...orderSession(id), input }, c.var.sender));
        if (providersOf(shop)[method].online)
          await Promise.race([runtime.rest(paymentSession(`${id}.1`)), pause(linkWaitMs, undefined, { ref: false })]);
        return c.json({ id }, 200);
      },
    )
    .openapi(
      createRoute({
        method: 'get',
        path: '/orders',
        summary: 'My orders, newest first',
        request: { query: z.object({ cursor: inPath(rowId).optional() }) },
        responses: answers(pageOf(OrderSummary)),
      }),
      async (c) =>
        c.json(await listOrders(shop, c.var.person, { ...c.req.valid('query'), customer: c.var.person.id }), 200),
    )
    .openapi(
      createRoute({
        method: 'get',
        path: '/orders/{id}',
        summary: 'An order',
        request: { params: bySlug },
        responses: answers(OrderView),
      }),
      async (c) =>
        c.json(await viewOrder(shop, c.var.person, await orderFor(db, c.var.person, c.req.valid('param').id)), 200),
    )
    .openapi(
      createRoute({
        method: 'put',
        path: '/orders/{id}/method',
        summary: 'Try again to pay, or pay another way',
        request: { params: bySlug, ...accepts(z.object({ method: Method })) },
        responses: answers(OrderView),
      }),
      async (c) => {
        const { person, sender } = c.var;
        const { id } = await ownOrder(person.id, c.req.valid('param').id);
        await runtime.command({ ...orderSession(id), name: 'pay', data: c.req.valid('json') }, sender);
        return c.json(await viewOrder(shop, person, await getOrder(db, id)), 200);
      },
    )
    .openapi(
      createRoute({
        method: 'post',
        path: '/orders/{id}/steps',
        summary: 'Move an order along (staff), or cancel an unpaid one',
        request: { params: bySlug, ...accepts(z.object({ step: Step, tracking: text(200).optional() })) },
        responses: answers(OrderView),
      }),
      async (c) => {
        const { person, sender } = c.var;
        const { step, tracking = null } = c.req.valid('json');
        const { id, customer } = await orderFor(db, person, c.req.valid('param').id);
        await runtime.command(
          { ...orderSession(id), name: step, data: step === 'ship' ? { tracking } : {} },
          { ...sender, subject: customer },
        );
        return c.json(await viewOrder(shop, person, await getOrder(db, id)), 200);
      },
    )
    .openapi(
      createRoute({
        method: 'post',
        path: '/orders/{id}/again',
        summary: "Put an order's items in my cart again, and say which could not be",
        request: { params: bySlug },
        responses: answers(z.object({ skipped: z.array(Reason) })),
      }),
      async (c) => {
        const { person, sender } = c.var;
        const skipped = [];
        for (const { variant, quantity, extras } of (await ownOrder(person.id, c.req.valid('param').id)).priced.lines) {
          try {
            if (variant === offeredItem) throw refusal('offer_closed');
            await runtime.call(setItem, { customer: person.id, variant, quantity, extras }, sender);
          } catch (error) {
            if (!(error instanceof Refusal)) throw error;
            skipped.push(shop.texts.explain(person.language, error));
          }
        }
        return c.json({ skipped }, 200);
      },
    )
    .openapi(
      createRoute({
        method: 'get',
        path: '/orders/{id}/goods',
        summary: 'The keys, links and files of my paid digital order',
        request: { params: bySlug },
        responses: answers(z.object({ items: z.array(Good) })),
      }),
      async (c) => {
        const goods = await goodsOf(
          shop,
          await ownOrder(c.var.person.id, c.req.valid('param').id),
          c.var.person.language,
        );
        return c.json({ items: goods.map((good) => Good.parse(good)) }, 200);
      },
    )
    .openapi(
      createRoute({
        method: 'get',
        path: '/orders/{id}/goods/{variant}',
        summary: 'A file that I bought',
        request: { params: bySlug.extend({ variant: inPath(rowId) }) },
        responses: answersFile('application/octet-stream'),
      }),
      async (c) => {
        const { id, variant } = c.req.valid('param');
        const good = (await goodsOf(shop, await ownOrder(c.var.person.id, id), c.var.person.language)).find(
          (other) => other.variant === variant,
        );
        return sendFile(c, await readFile(db, found(good?.file)), found(good?.fileName), 'application/octet-stream');
      },
    );
}
