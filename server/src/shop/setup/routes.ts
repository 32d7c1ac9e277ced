import { createRoute } from '@hono/zod-openapi';
import { answers, needs, router } from '../../http/route.ts';
import type { Shop } from '../shop.ts';
import { Checklist, readChecklist } from './checklist.ts';

export const setupRoutes = (shop: Shop) =>
  router().openapi(
    createRoute({
      method: 'get',
      path: '/staff/checklist',
      summary: 'What is set up, and what is missing before the shop can sell',
      ...needs('own'),
      responses: answers(Checklist),
    }),
    async (c) => c.json(await readChecklist(shop), 200),
  );
