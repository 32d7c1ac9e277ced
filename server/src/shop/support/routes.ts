import { createRoute, z } from '@hono/zod-openapi';
import { eq } from 'drizzle-orm';
import { accepts, answers, bySlug, done, idempotent, inPath, keyOf, needs, router } from '../../http/route.ts';
import { findCustomer } from '../customers/queries.ts';
import { rowId, slug } from '../fields.ts';
import { listOrders } from '../orders/list.ts';
import { getOrder } from '../orders/order.ts';
import { OrderSummary } from '../orders/view.ts';
import { pageOf } from '../paging.ts';
import { found, refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { supportSession, Words } from './flow.ts';
import {
  Conversation,
  currentConversation,
  getConversation,
  listConversations,
  readConversations,
  readMessages,
  SupportMessage,
} from './queries.ts';
import { conversations } from './tables.ts';
import { checkMayWrite } from './tools.ts';

const recentOrders = 5;
const messages = z.array(SupportMessage);

export function supportRoutes(shop: Shop) {
  const { db, runtime } = shop;
  return router()
    .openapi(
      createRoute({
        method: 'get',
        path: '/me/support',
        summary: 'The latest 200 messages between me and the shop',
        responses: answers(z.object({ messages })),
      }),
      async (c) => c.json({ messages: await readMessages(shop, eq(conversations.customer, c.var.person.id)) }, 200),
    )
    .openapi(
      createRoute({
        method: 'post',
        path: '/me/support',
        summary: 'Write to the shop, perhaps about one of my orders',
        request: { ...idempotent, ...accepts(z.object({ text: Words, order: slug.optional() })) },
        responses: done,
      }),
      async (c) => {
        const { text, order = null } = c.req.valid('json');
        const customer = c.var.person.id;
        if (order && (await getOrder(db, order)).customer !== customer) throw refusal('not_found');
        // The tool has the last word. Asking here too keeps a flood out of the vault and the journal.
        await checkMayWrite(db, customer, shop.now());
        const id = await currentConversation(db, customer);
        await runtime.start({ ...supportSession(id), input: { id, customer } }, c.var.sender);
        const data = { key: keyOf(c), text, order };
        await runtime.command({ ...supportSession(id), name: 'write', data }, c.var.sender);
        return c.body(null, 204);
      },
    )
    .openapi(
      createRoute({
        method: 'get',
        path: '/staff/support',
        summary: 'Open conversations, or closed ones, the latest first',
        ...needs('fulfil'),
        request: { query: z.object({ show: z.enum(['open', 'closed']).optional(), cursor: inPath(rowId).optional() }) },
        responses: answers(pageOf(Conversation)),
      }),
      async (c) => c.json(await listConversations(shop, c.req.valid('query')), 200),
    )
    .openapi(
      createRoute({
        method: 'get',
        path: '/staff/support/{id}',
        summary: "A conversation, with its customer's recent orders",
        ...needs('fulfil'),
        request: { params: bySlug },
        responses: answers(Conversation.extend({ messages, orders: z.array(OrderSummary) })),
      }),
      async (c) => {
        const { id, customer } = await getConversation(db, c.req.valid('param').id);
        const [{ items }, said, orders] = await Promise.all([
          readConversations(shop, eq(conversations.id, id)),
          readMessages(shop, eq(conversations.id, id)),
          listOrders(shop, c.var.person, { customer }),
        ]);
        return c.json({ ...found(items[0]), messages: said, orders: orders.items.slice(0, recentOrders) }, 200);
      },
    )
    .openapi(
      createRoute({
        method: 'post',
        path: '/staff/support/{id}/replies',
        summary: 'Answer a customer, through the bot',
        ...needs('fulfil'),
        request: { params: bySlug, ...idempotent, ...accepts(z.object({ text: Words })) },
        responses: done,
      }),
      async (c) => {
        const { id, customer, status } = await getConversation(db, c.req.valid('param').id);
        // Sealing a reply would make a new key for someone whose key was destroyed.
        const erased = !(await findCustomer(db, customer));
        if (status === 'closed' || erased) throw refusal('conversation_closed');
        await runtime.command(
          { ...supportSession(id), name: 'reply', data: { key: keyOf(c), ...c.req.valid('json') } },
          { ...c.var.sender, subject: customer },
        );
        return c.body(null, 204);
      },
    )
    .openapi(
      createRoute({
        method: 'post',
        path: '/staff/support/{id}/close',
        summary: 'Close a conversation',
        ...needs('fulfil'),
        request: { params: bySlug },
        responses: done,
      }),
      async (c) => {
        const { id, status } = await getConversation(db, c.req.valid('param').id);
        if (status !== 'closed') await runtime.command({ ...supportSession(id), name: 'close' }, c.var.sender);
        return c.body(null, 204);
      },
    );
}
