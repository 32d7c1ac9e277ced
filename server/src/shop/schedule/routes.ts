import { createRoute, z } from '@hono/zod-openapi';
import { accepts, answers, done, needs, router } from '../../http/route.ts';
import { readSettings } from '../settings/settings.ts';
import type { Shop } from '../shop.ts';
import { isOpen } from './hours.ts';
import { pauseShop } from './pause.ts';
import { freeSlots } from './slots.ts';

const Schedule = z.object({ open: z.boolean(), paused: z.boolean(), slots: z.array(z.int()) }).meta({ id: 'Schedule' });

export const scheduleRoutes = ({ db, runtime, now }: Shop) =>
  router()
    .openapi(
      createRoute({
        method: 'get',
        path: '/schedule',
        summary: 'Whether the shop is open, and the pickup times that have room',
        responses: answers(Schedule),
      }),
      async (c) => {
        const settings = await readSettings(db);
        return c.json(
          { open: isOpen(settings, now()), paused: settings.paused, slots: await freeSlots(db, settings, now()) },
          200,
        );
      },
    )
    .openapi(
      createRoute({
        method: 'put',
        path: '/staff/pause',
        summary: 'Stop or resume taking orders',
        ...needs('fulfil'),
        request: accepts(pauseShop.input),
        responses: done,
      }),
      async (c) => {
        await runtime.call(pauseShop, c.req.valid('json'), c.var.sender);
        return c.body(null, 204);
      },
    );
