import { createRoute, z } from '@hono/zod-openapi';
import { accepts, answers, done, idempotent, inPath, keyOf, needs, router } from '../../http/route.ts';
import { rowId, slug } from '../fields.ts';
import { ledgerOf, orderSession } from '../payments/bills.ts';
import { Method, RefundStatus } from '../payments/method.ts';
import { providersOf } from '../payments/providers/index.ts';
import { reveal } from '../personal.ts';
import type { Shop } from '../shop.ts';
import { setCurrency } from './currency.ts';
import { listOrders } from './list.ts';
import { getOrder } from './order.ts';
import { planRefund, requestRefundTool, What } from './refunds.ts';
import { byOrder, OrderPage } from './routes.ts';

const entry = { id: z.string(), amount: z.int() };

const Ledger = z
  .object({
    charges: z.array(
      z.object({
        ...entry,
        currency: z.string(),
        method: Method,
        reference: z.string(),
        test: z.boolean(),
        surplus: z.enum(['late', 'double', 'wrong_amount']).nullable(),
        createdAt: z.int(),
      }),
    ),
    refunds: z.array(
      z.object({
        ...entry,
        charge: z.string(),
        status: RefundStatus,
        byHand: z.boolean(),
        reason: z.string().nullable(),
        createdAt: z.int(),
      }),
    ),
    disputes: z.array(z.object({ ...entry, charge: z.string(), stage: z.string(), dueBy: z.int().nullable() })),
    /** What can still be refunded: in all, and of each line in units. */
    refundable: z.int(),
    refundableUnits: z.array(z.int()),
    /** Staff give the money back themselves, and the refund records that. */
    refundsByHand: z.boolean(),
    wholeRefundsOnly: z.boolean(),
  })
  .meta({ id: 'Ledger' });

async function viewLedger(shop: Shop, id: string) {
  const [order, ledger] = await Promise.all([getOrder(shop.db, id), ledgerOf(shop.db, id)]);
  const open = await reveal(
    shop,
    ledger.refunds.map(({ reason }) => reason),
  );
  const provider = providersOf(shop)[ledger.charge?.method ?? order.method];
  const returned = ledger.standing.flatMap(({ priced }) => priced?.lines ?? []);
  return Ledger.parse({
    ...ledger,
    refunds: ledger.refunds.map((refund) => ({ ...refund, reason: open(refund.reason) })),
    refundable: ledger.kept,
    refundableUnits: order.priced.lines.map(({ quantity }, line) =>
      returned.reduce((left, back) => left - (back.index === line ? back.quantity : 0), quantity),
    ),
    refundsByHand: !provider.refund,
    wholeRefundsOnly: provider.wholeRefundsOnly ?? false,
  });
}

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
        responses: answers(OrderPage),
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
        request: { params: byOrder },
        responses: answers(Ledger),
      }),
      async (c) => c.json(await viewLedger(shop, c.req.valid('param').id), 200),
    )
    .openapi(
      createRoute({
        method: 'post',
        path: '/staff/orders/{id}/refund-quote',
        summary: 'What a refund would come to',
        ...needs('refund'),
        request: { params: byOrder, ...accepts(z.object({ what: What })) },
        responses: answers(z.object({ amount: z.int(), tax: z.int() })),
      }),
      async (c) => {
        const { priced } = await planRefund(
          shop,
          shop,
          await getOrder(db, c.req.valid('param').id),
          c.req.valid('json').what,
        );
        return c.json({ amount: priced.total, tax: priced.tax }, 200);
      },
    )
    .openapi(
      createRoute({
        method: 'post',
        path: '/staff/orders/{id}/refunds',
        summary:
          'Refund all that is left, some lines or an amount. Refunding all cancels an order that is not yet done',
        ...needs('refund'),
        request: {
          params: byOrder,
          ...idempotent,
          ...accepts(requestRefund.input.omit({ order: true }).partial({ reason: true, restock: true })),
        },
        responses: answers(requestRefund.output),
      }),
      async (c) => {
        const { what, reason = null, restock = false } = c.req.valid('json');
        const { id, customer } = await getOrder(db, c.req.valid('param').id);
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
