import { createRoute, z } from '@hono/zod-openapi';
import { accepts, answers, bySlug, done, inPath, needs, router } from '../../http/route.ts';
import { rowId } from '../fields.ts';
import { pageOf } from '../paging.ts';
import { found } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { setBlocked } from './blocks.ts';
import { listCustomers, Profile, profilesOf } from './directory.ts';
import { findCustomer } from './queries.ts';

export const customerStaffRoutes = (shop: Shop) =>
  router()
    .openapi(
      createRoute({
        method: 'get',
        path: '/staff/customers',
        summary: 'Customers, newest first. `q` is a Telegram id or words from a name',
        ...needs('customers'),
        request: {
          query: z.object({
            q: z.string().max(100).optional(),
            show: z.enum(['all', 'blocked']).optional(),
            cursor: inPath(rowId).optional(),
          }),
        },
        responses: answers(pageOf(Profile)),
      }),
      async (c) => c.json(await listCustomers(shop, c.req.valid('query')), 200),
    )
    .openapi(
      createRoute({
        method: 'get',
        path: '/staff/customers/{id}',
        summary: 'A customer',
        ...needs('customers'),
        request: { params: bySlug },
        responses: answers(Profile),
      }),
      async (c) => {
        const [profile] = await profilesOf(shop, [found(await findCustomer(shop.db, c.req.valid('param').id))]);
        return c.json(found(profile), 200);
      },
    )
    .openapi(
      createRoute({
        method: 'put',
        path: '/staff/customers/{id}/blocked',
        summary: 'Block or unblock a customer',
        ...needs('customers'),
        request: { params: bySlug, ...accepts(setBlocked.input.pick({ blocked: true })) },
        responses: done,
      }),
      async (c) => {
        await shop.runtime.call(setBlocked, { ...c.req.valid('param'), ...c.req.valid('json') }, c.var.sender);
        return c.body(null, 204);
      },
    );
