import { createRoute } from '@hono/zod-openapi';
import { answers, answersFile, bySlug, type Context, done, needs, router, sendFile } from '../../http/route.ts';
import { findCustomer } from '../customers/queries.ts';
import { found } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { eraseTool, withdrawErasure } from './erase.ts';
import { exportCustomer } from './export.ts';
import { customersAsCsv } from './list.ts';
import { Retention, retentionOf } from './retention.ts';
import { Erasure, erasureOf } from './standing.ts';

const mine = { path: '/me/erasure', responses: answers(Erasure) } as const;
const anybodys = { ...needs('own'), request: { params: bySlug } };
const theirs = { ...mine, ...anybodys, path: '/staff/customers/{id}/erasure' } as const;

export function privacyRoutes(shop: Shop) {
  const { db, runtime } = shop;
  const tool = eraseTool(shop);
  const erase = (c: Context, customer: string) => runtime.call(tool, { customer }, c.var.sender);

  async function withdraw(c: Context, customer: string) {
    await runtime.call(withdrawErasure, { customer }, c.var.sender);
    return c.body(null, 204);
  }

  const sendData = async (c: Context, customer: string, name: string) =>
    sendFile(c, Buffer.from(await exportCustomer(shop, customer)), name, 'application/json');

  return router()
    .openapi(
      createRoute({
        method: 'get',
        path: '/retention',
        summary: 'How long invoices, blocks and backups outlive an erasure, and who else is sent data',
        responses: answers(Retention),
      }),
      async (c) => c.json(await retentionOf(shop), 200),
    )
    .openapi(
      createRoute({
        method: 'get',
        path: '/me/data.json',
        summary: 'Everything that the shop holds about me',
        responses: answersFile('application/octet-stream'),
      }),
      (c) => sendData(c, c.var.person.id, 'my-data.json'),
    )
    .openapi(
      createRoute({ ...mine, method: 'get', summary: 'Whether I have asked to be erased, and what that waits for' }),
      async (c) => c.json(await erasureOf(db, c.var.person.id), 200),
    )
    .openapi(
      createRoute({ ...mine, method: 'post', summary: 'Erase me, now or once my orders and refunds are finished' }),
      async (c) => c.json(await erase(c, c.var.person.id), 200),
    )
    .openapi(
      createRoute({ ...mine, method: 'delete', summary: 'Call off my erasure while it waits', responses: done }),
      (c) => withdraw(c, c.var.person.id),
    )
    .openapi(
      createRoute({
        method: 'get',
        path: '/staff/customers.csv',
        summary: 'The list of all customers',
        ...needs('own'),
        responses: answersFile('text/csv'),
      }),
      async (c) =>
        sendFile(
          c,
          Buffer.from(await customersAsCsv(shop, c.var.person.language)),
          'customers.csv',
          'text/csv; charset=utf-8',
        ),
    )
    .openapi(
      createRoute({
        ...anybodys,
        method: 'get',
        path: '/staff/customers/{id}/data.json',
        summary: 'Everything that the shop holds about a customer',
        responses: answersFile('application/octet-stream'),
      }),
      (c) => sendData(c, c.req.valid('param').id, 'customer.json'),
    )
    .openapi(
      createRoute({ ...theirs, method: 'get', summary: 'Whether a customer is to be erased, and what that waits for' }),
      async (c) => c.json(await erasureOf(db, found(await findCustomer(db, c.req.valid('param').id)).id), 200),
    )
    .openapi(
      createRoute({ ...theirs, method: 'post', summary: 'Erase a customer, now or once their orders are finished' }),
      async (c) => c.json(await erase(c, c.req.valid('param').id), 200),
    )
    .openapi(
      createRoute({ ...theirs, method: 'delete', summary: 'Call off an erasure while it waits', responses: done }),
      (c) => withdraw(c, c.req.valid('param').id),
    );
}
