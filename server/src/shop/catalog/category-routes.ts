import { createRoute, z } from '@hono/zod-openapi';
import { accepts, answers, done, needs, router } from '../../http/route.ts';
import type { Shop } from '../shop.ts';
import { countCategories, listCategories, orderCategories, renameCategory, translateCategory } from './categories.ts';
import { Titles, titlesIn } from './category-titles.ts';

export const categoryRoutes = ({ db, runtime }: Shop) =>
  router()
    .openapi(
      createRoute({
        method: 'get',
        path: '/categories',
        summary: 'The categories that have products on sale, and the titles that they have in my language',
        responses: answers(z.object({ items: z.array(z.string()), titles: z.record(z.string(), z.string()) })),
      }),
      async (c) => {
        const items = await listCategories(db);
        return c.json({ items, titles: await titlesIn(db, c.var.person.language, items) }, 200);
      },
    )
    .openapi(
      createRoute({
        method: 'get',
        path: '/staff/categories',
        summary: 'All categories, with how many products each has',
        ...needs('catalog'),
        responses: answers(
          z.object({ items: z.array(z.object({ name: z.string(), products: z.int(), titles: Titles })) }),
        ),
      }),
      async (c) => c.json({ items: await countCategories(db) }, 200),
    )
    .openapi(
      createRoute({
        method: 'put',
        path: '/staff/categories/order',
        summary: 'Put the categories in order; those that are left out come last',
        ...needs('catalog'),
        request: accepts(orderCategories.input),
        responses: done,
      }),
      async (c) => {
        await runtime.call(orderCategories, c.req.valid('json'), c.var.sender);
        return c.body(null, 204);
      },
    )
    .openapi(
      createRoute({
        method: 'put',
        path: '/staff/categories/titles',
        summary: "Set a category's name in other languages",
        ...needs('catalog'),
        request: accepts(translateCategory.input),
        responses: done,
      }),
      async (c) => {
        await runtime.call(translateCategory, c.req.valid('json'), c.var.sender);
        return c.body(null, 204);
      },
    )
    .openapi(
      createRoute({
        method: 'post',
        path: '/staff/categories/rename',
        summary: 'Rename a category, or join it to another',
        ...needs('catalog'),
        request: accepts(renameCategory.input),
        responses: done,
      }),
      async (c) => {
        await runtime.call(renameCategory, c.req.valid('json'), c.var.sender);
        return c.body(null, 204);
      },
    );
