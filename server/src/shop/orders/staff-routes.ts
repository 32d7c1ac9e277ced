import { createRoute, z } from '@hono/zod-openapi';
import { accepts, answers, done, idempotent, inPath, keyOf, needs, router } from '../../http/route.ts';
import type { Sender } from '../../runtime/index.ts';
import { rowId, slug } from '../fields.ts';
import { ledgerOf, orderSession } from '../payments/bills.ts';
import { Method, RefundStatus } from '../payments/method.ts';
import { providersOf } from '../payments/providers/index.ts';
import { refundContext } from '../payments/refunds/context.ts';
import { reveal } from '../personal.ts';
import { refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { setCurrency } from './currency.ts';
import { listOrders } from './list.ts';
import { getOrder, orderFor } from './order.ts';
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
    /** How much of what is left the policy lets the reader refund, or ask to. */
    mayRefund: z.enum(['all', 'part', 'nothing']),
  })
  .meta({ id: 'Ledger' });

const refundOf = (sender: Sender, order: string, what: z.infer<typeof What>) => ({
  ...sender,
  tool: 'refund.request',
  args: { order, what, reason: null, restock: false },
});

async function viewLedger(shop: Shop, sender: Sender, id: string) {
  const [order, ledger, gate] = await Promise.all([getOrder(shop.db, id), ledgerOf(shop.db, id), shop.runtime.gate()]);
  const may = (what: z.infer<typeof What>, amount: number) =>
    ledger.kept > 0 && gate.decide(refundOf(sender, id, what), refundContext(id, ledger, amount)).effect !== 'deny';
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
    mayRefund: may({ all: true }, ledger.kept)
      ? 'all'
      : !provider.wholeRefundsOnly && may({ amount: 1 }, 1)
        ? 'part'
        : 'nothing',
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
      async (c) => c.json(await viewLedger(shop, c.var.sender, c.req.valid('param').id), 200),
    )
    .openapi(
      createRoute({
        method: 'post',
        path: '/staff/orders/{id}/refund-quote',
        summary: 'What a refund would come to',
        ...needs('orders'),
        request: { params: byOrder, ...accepts(z.object({ what: What })) },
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
          params: byOrder,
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
