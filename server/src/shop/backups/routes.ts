import { createRoute } from '@hono/zod-openapi';
import { answers, needs, router } from '../../http/route.ts';
import type { Shop } from '../shop.ts';
import { Backups, describeBackups } from './words.ts';

export const backupRoutes = (shop: Shop) =>
  router().openapi(
    createRoute({
      method: 'get',
      path: '/staff/backups',
      summary: 'The newest backup, and what an owner should see to',
      ...needs('own'),
      responses: answers(Backups),
    }),
    async (c) => c.json(await describeBackups(shop, c.var.person.language), 200),
  );
