import { createRoute, z } from '@hono/zod-openapi';
import { accepts, answers, bySlug, done, idempotent, inPath, keyOf, needs, router } from '../../http/route.ts';
import { rowId, slug } from '../fields.ts';
import { pageOf } from '../paging.ts';
import { orderSession } from '../payments/bills.ts';
import { refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { setCurrency } from './currency.ts';
import { Ledger, refundOf, viewLedger } from './ledger.ts';
import { listOrders } from './list.ts';
import { orderFor } from './order.ts';
import { planRefund, requestRefundTool, What } from './refunds.ts';
import { OrderSummary } from './view.ts';

export function orderStaffRoutes(shop: Shop) {
  const { db, runtime } = shop;
  const requestRefund = requestRefundTool(shop);
  return router()
    .openapi(
      createRoute({
        method: 'get',
        path: '/staff/orders',
        summary: "Everybody's orders, newest first",
        ...needs('orders'),
        request: {
          query: z.object({
            show: z.enum(['open', 'all']).optional(),
            q: z.string().max(100).optional(),
            customer: slug.optional(),
            cursor: inPath(rowId).optional(),
          }),
        },
        responses: answers(pageOf(OrderSummary)),
      }),
      async (c) => {
        const { show, ...filter } = c.req.valid('query');
        return c.json(await listOrders(shop, c.var.person, { ...filter, open: show === 'open' }), 200);
      },
    )
    .openapi(
      createRoute({
        method: 'get',
        path: '/staff/orders/{id}/ledger',
        summary: "An order's charges, refunds and disputes",
        ...needs('orders'),
        request: { params: bySlug },
        responses: answers(Ledger),
      }),
      async (c) => c.json(await viewLedger(shop, c.var.sender, c.req.valid('param').id), 200),
    )
    .openapi(
      createRoute({
        method: 'post',
        path: '/staff/orders/{id}/refund-quote',
        summary: 'What a refund would come to',
        ...needs('orders'),
        request: { params: bySlug, ...accepts(z.object({ what: What })) },
        responses: answers(z.object({ amount: z.int(), tax: z.int(), needsApproval: z.boolean() })),
      }),
      async (c) => {
        const { what } = c.req.valid('json');
        const order = await orderFor(db, c.var.person, c.req.valid('param').id);
        const { effect, rule } = await runtime.foresee(refundOf(c.var.sender, order.id, what));
        if (effect === 'deny') throw refusal('denied', rule ? { rule } : {});
        const { priced } = await planRefund(shop, shop, order, what);
        return c.json({ amount: priced.total, tax: priced.tax, needsApproval: effect === 'approve' }, 200);
      },
    )
    .openapi(
      createRoute({
        method: 'post',
        path: '/staff/orders/{id}/refunds',
        summary:
          'Refund all that is left, some lines or an amount. Refunding all cancels an order that is not yet done',
        ...needs('orders'),
        request: {
          params: bySlug,
          ...idempotent,
          ...accepts(requestRefund.input.omit({ order: true }).partial({ reason: true, restock: true })),
        },
        responses: answers(requestRefund.output),
      }),
      async (c) => {
        const { what, reason = null, restock = false } = c.req.valid('json');
        // Who on the staff may refund is the owner's policy, which the gate applies and puts on record.
        const { id, customer } = await orderFor(db, c.var.person, c.req.valid('param').id);
        const refund = await runtime.call(
          requestRefund,
          { order: id, what, reason, restock },
          { ...c.var.sender, subject: customer },
          `${id}.${keyOf(c)}`,
        );
        await runtime.rest(orderSession(id));
        return c.json(refund, 200);
      },
    )
    .openapi(
      createRoute({
        method: 'put',
        path: '/staff/currency',
        summary: "Choose the shop's currency",
        ...needs('own'),
        request: accepts(setCurrency.input),
        responses: done,
      }),
      async (c) => {
        await runtime.call(setCurrency, c.req.valid('json'), c.var.sender);
        return c.body(null, 204);
      },
    );
}
