import { createRoute, z } from '@hono/zod-openapi';
import { accepts, answers, done, inPath, needs, router } from '../../http/route.ts';
import { Choices, Fork, Steps, Supposition } from '../../runtime/index.ts';
import type { Shop } from '../shop.ts';
import { getSession, listSessions, Remedy, SessionDetail, SessionFilter, SessionId, SessionPage } from './queries.ts';
import { applyRemedy, remediesFor } from './remedy.ts';

const params = z.object({ id: SessionId });
const query = z.object({ after: inPath(Supposition.shape.after).optional() });

export function sessionRoutes(shop: Shop) {
  const { inspector } = shop.runtime;
  return router()
    .openapi(
      createRoute({
        method: 'get',
        path: '/sessions',
        summary: 'Sessions, newest first, or those of one order',
        ...needs('inspect'),
        request: { query: SessionFilter },
        responses: answers(SessionPage),
      }),
      async (c) => c.json(await listSessions(shop, c.req.valid('query')), 200),
    )
    .openapi(
      createRoute({
        method: 'get',
        path: '/sessions/flows',
        summary: 'The names of the flows that have sessions',
        ...needs('inspect'),
        responses: answers(z.object({ items: z.array(z.string()) })),
      }),
      async (c) => c.json({ items: await inspector.flows() }, 200),
    )
    .openapi(
      createRoute({
        method: 'get',
        path: '/sessions/{id}',
        summary: 'Where a session stands',
        ...needs('inspect'),
        request: { params },
        responses: answers(SessionDetail),
      }),
      async (c) => {
        const session = await getSession(shop, c.req.valid('param').id);
        return c.json({ session, remedies: await remediesFor(shop, session, c.var.sender) }, 200);
      },
    )
    .openapi(
      createRoute({
        method: 'get',
        path: '/sessions/{id}/steps',
        summary: 'Up to 100 steps after a given one, each with the state that it led to',
        ...needs('inspect'),
        request: { params, query },
        responses: answers(Steps),
      }),
      async (c) => c.json(await inspector.steps(c.req.valid('param').id, c.req.valid('query').after ?? 0), 200),
    )
    .openapi(
      createRoute({
        method: 'get',
        path: '/sessions/{id}/what-if',
        summary: 'The events and versions that a fork after a step can be given',
        ...needs('inspect'),
        request: { params, query },
        responses: answers(Choices),
      }),
      async (c) => c.json(await inspector.choices(c.req.valid('param').id, c.req.valid('query').after ?? 0), 200),
    )
    .openapi(
      createRoute({
        method: 'post',
        path: '/sessions/{id}/what-if',
        summary: 'Fork a session with another event, flow version or policy. No tool runs, and nothing is written',
        ...needs('inspect'),
        request: { params, ...accepts(Supposition) },
        responses: answers(Fork),
      }),
      async (c) => c.json(await inspector.fork(c.req.valid('param').id, c.req.valid('json')), 200),
    )
    .openapi(
      createRoute({
        method: 'post',
        path: '/sessions/{id}/remedy',
        summary: 'Retry or cancel a parked session',
        ...needs('refund'),
        request: { params, ...accepts(z.object({ action: Remedy })) },
        responses: done,
      }),
      async (c) => {
        await applyRemedy(shop, c.req.valid('param').id, c.req.valid('json').action, c.var.sender);
        return c.body(null, 204);
      },
    );
}
