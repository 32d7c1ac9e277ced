import { formatMoney } from '@tillroll/shared';
import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { personal } from '../../../runtime/index.ts';
import { rowId, text } from '../../fields.ts';
import { listOrders } from '../../orders/list.ts';
import { orderFor } from '../../orders/order.ts';
import { requestRefundTool, What } from '../../orders/refunds.ts';
import { orders } from '../../orders/tables.ts';
import { type OrderSummary, Step, viewOrder } from '../../orders/view.ts';
import { orderSession } from '../../payments/bills.ts';
import { found } from '../../refusal.ts';
import { ability, type Caller, localTime } from './ability.ts';

const mostListed = 15;

const byNumber = z.object({ number: rowId });

async function orderNumbered(number: number, { shop: { db }, person }: Caller) {
  const { id } = found((await db.select({ id: orders.id }).from(orders).where(eq(orders.number, number)))[0]);
  return orderFor(db, person, id);
}

function briefOf(order: z.infer<typeof OrderSummary>, { person, settings }: Caller) {
  const { number, status, ending, paid, method, total, currency, fulfilment, createdAt, lines, actions } = order;
  return {
    ...{ number, status, ending, paid, method, fulfilment: fulfilment.type },
    total: formatMoney(total, currency, person.language),
    placedAt: localTime(createdAt, settings),
    pickupAt: fulfilment.at && localTime(fulfilment.at, settings),
    lines: lines.map(({ title, quantity }, index) => ({ index, title, quantity })),
    ...(order.held && { heldByDispute: true }),
    steps: Step.options.filter((step) => actions.includes(step)),
  };
}

async function list(caller: Caller, filter: Parameters<typeof listOrders>[2]) {
  const { items } = await listOrders(caller.shop, caller.person, filter);
  return { orders: items.slice(0, mostListed).map((order) => briefOf(order, caller)), more: items.length > mostListed };
}

const listOwn = ability({
  name: 'list_my_orders',
  description: "The person's own orders, newest first.",
  input: z.object({}),
  run: (_, caller) => list(caller, { customer: caller.person.id }),
});

const listAll = ability({
  name: 'list_all_orders',
  description: "Everybody's orders, newest first. `words` are looked for in items and in customers' details.",
  input: z.object({ open: z.boolean().optional(), words: text(100).optional() }),
  right: 'orders',
  run: ({ open, words }, caller) => list(caller, { open, q: words }),
});

const view = ability({
  name: 'view_order',
  description: 'One order, and the steps that the person can take with it.',
  input: byNumber,
  async run({ number }, caller) {
    const { shop, person } = caller;
    const order = await viewOrder(shop, person, await orderNumbered(number, caller));
    return { ...briefOf(order, caller), refunded: formatMoney(order.refunded, order.currency, person.language) };
  },
});

const move = ability({
  name: 'move_order',
  description: "Takes one of an order's steps, such as cancelling it.",
  input: byNumber.extend({ step: Step, tracking: personal(text(200)).optional() }),
  changes: true,
  async run({ number, step, tracking = null }, caller) {
    const { id, customer } = await orderNumbered(number, caller);
    const command = { ...orderSession(id), name: step, data: step === 'ship' ? { tracking } : {} };
    await caller.shop.runtime.command(command, { ...caller.sender, subject: customer });
  },
});

const refund = ability({
  name: 'refund_order',
  description: 'Refunds all that is left of an order, some of its lines, or an amount in minor units, such as cents.',
  input: byNumber.extend({ what: What, reason: personal(text(500)).optional(), restock: z.boolean().optional() }),
  // The owner's policy may let any of these refund.
  right: 'fulfil',
  changes: true,
  async run({ number, what, reason = null, restock = false }, caller) {
    const { shop, sender, key } = caller;
    const { id, customer } = await orderNumbered(number, caller);
    const args = { order: id, what, reason, restock };
    await shop.runtime.call(requestRefundTool(shop), args, { ...sender, subject: customer }, `${id}.${key}`);
  },
});

export const ordering = [listOwn, listAll, view, move, refund];
