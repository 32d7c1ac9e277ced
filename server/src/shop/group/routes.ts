import { createRoute, z } from '@hono/zod-openapi';
import { accepts, answers, done, needs, router } from '../../http/route.ts';
import { revealOne } from '../personal.ts';
import type { Shop } from '../shop.ts';
import { findGroup, linkGroup, unlinkGroup } from './group.ts';

const Group = z.object({ chatId: z.int(), title: z.string().nullable(), reachable: z.boolean() });

const route = { path: '/staff/group', ...needs('own') } as const;

export const groupRoutes = (shop: Shop) =>
  router()
    .openapi(
      createRoute({
        ...route,
        method: 'get',
        summary: "The staff group, and the bot's username for linking one",
        responses: answers(z.object({ group: Group.nullable(), bot: z.string() })),
      }),
      async (c) => {
        const [row, link] = await Promise.all([findGroup(shop.db), shop.telegram.botLink()]);
        const group = row ? Group.parse({ ...row, title: await revealOne(shop, row.title) }) : null;
        return c.json({ group, bot: new URL(link).pathname.slice(1) }, 200);
      },
    )
    .openapi(
      createRoute({
        ...route,
        method: 'put',
        summary: 'Link a staff group, in place of any other',
        request: accepts(linkGroup.input),
        responses: done,
      }),
      async (c) => {
        await shop.runtime.call(linkGroup, c.req.valid('json'), c.var.sender);
        return c.body(null, 204);
      },
    )
    .openapi(
      createRoute({ ...route, method: 'delete', summary: 'Unlink the staff group', responses: done }),
      async (c) => {
        await shop.runtime.call(unlinkGroup, {}, c.var.sender);
        return c.body(null, 204);
      },
    );
