import { createRoute, z } from '@hono/zod-openapi';
import { accepts, answers, done, needs, router } from '../../http/route.ts';
import { found } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { checkFlowSource } from './check.ts';
import { FlowFault } from './file/source.ts';
import { addFlowTool, Named, removeFlow, reviewFlow, Source, switchFlow } from './manage.ts';
import { allVersions } from './queries.ts';
import { FlowView, viewFlows } from './view.ts';
import { secretOf } from './webhook.ts';

export function ownFlowRoutes(shop: Shop) {
  const { db, runtime } = shop;
  const add = addFlowTool(shop);
  return router()
    .openapi(
      createRoute({
        method: 'get',
        path: '/staff/flows',
        summary: "The owner's flows, with what each may do or asks to",
        ...needs('own'),
        responses: answers(z.object({ items: z.array(FlowView) })),
      }),
      async (c) => c.json({ items: await viewFlows(shop, c.var.person.language) }, 200),
    )
    .openapi(
      createRoute({
        method: 'post',
        path: '/staff/flows',
        summary: 'Check a flow in YAML or JSON and, if it has no faults, store it for approval',
        ...needs('own'),
        request: accepts(Source),
        responses: answers(z.object({ faults: z.array(FlowFault), added: add.output.nullable() })),
      }),
      async (c) => {
        const { source } = c.req.valid('json');
        const { faults } = checkFlowSource(runtime, source, await allVersions(db));
        const added = faults.length > 0 ? null : await runtime.call(add, { source }, c.var.sender);
        return c.json({ faults, added }, 200);
      },
    )
    .openapi(
      createRoute({
        method: 'post',
        path: '/staff/flows/{name}/review',
        summary: 'Approve or reject the version of a flow that has this hash',
        ...needs('own'),
        request: { params: Named, ...accepts(reviewFlow.input.omit({ name: true })) },
        responses: done,
      }),
      async (c) => {
        await runtime.call(reviewFlow, { ...c.req.valid('json'), ...c.req.valid('param') }, c.var.sender);
        return c.body(null, 204);
      },
    )
    .openapi(
      createRoute({
        method: 'patch',
        path: '/staff/flows/{name}',
        summary: 'Switch an approved flow on or off',
        ...needs('own'),
        request: { params: Named, ...accepts(switchFlow.input.omit({ name: true })) },
        responses: done,
      }),
      async (c) => {
        await runtime.call(switchFlow, { ...c.req.valid('json'), ...c.req.valid('param') }, c.var.sender);
        return c.body(null, 204);
      },
    )
    .openapi(
      createRoute({
        method: 'delete',
        path: '/staff/flows/{name}',
        summary: 'Remove a flow. Its journals stay',
        ...needs('own'),
        request: { params: Named },
        responses: done,
      }),
      async (c) => {
        await runtime.call(removeFlow, c.req.valid('param'), c.var.sender);
        return c.body(null, 204);
      },
    )
    .openapi(
      createRoute({
        method: 'get',
        path: '/staff/flows/{name}/secret',
        summary: "The secret that signs a flow's webhooks",
        ...needs('own'),
        request: { params: Named },
        responses: answers(z.object({ secret: z.string() })),
      }),
      async (c) => c.json({ secret: found(await secretOf(shop, c.req.valid('param').name)) }, 200),
    );
}
