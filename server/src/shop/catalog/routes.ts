import { createRoute, z } from '@hono/zod-openapi';
import type { TypedResponse } from 'hono';
import { answers, byRowId, inPath, router } from '../../http/route.ts';
import { text } from '../fields.ts';
import { pageOf } from '../paging.ts';
import { found } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { findProduct, ProductView } from './queries.ts';
import { createShelves } from './shelves.ts';

const blank = <Type extends z.ZodType>(type: Type) =>
  z.preprocess((value) => (String(value).trim() === '' ? undefined : value), type.optional());

export const paging = z.object({
  q: blank(text(100)).optional(),
  cursor: blank(inPath(z.int().min(1))).optional(),
  limit: inPath(z.int().min(1).max(100)).optional(),
});

const Page = pageOf(ProductView);
type PageAnswer = TypedResponse<z.infer<typeof Page>, 200, 'json'>;

export function catalogRoutes({ db, telegram }: Shop) {
  const shelf = createShelves(db);
  return router()
    .openapi(
      createRoute({
        method: 'get',
        path: '/products',
        summary: 'A page of the products on sale; with `q`, the best matches first',
        request: { query: paging.extend({ category: blank(text(255)).optional() }) },
        responses: answers(Page),
      }),
      async (c) => {
        const json = await shelf(c.var.person.language, c.req.valid('query'));
        // Hono types a response as JSON only when it does the encoding itself.
        return c.body(json, 200, { 'Content-Type': 'application/json' }) as unknown as PageAnswer;
      },
    )
    .openapi(
      createRoute({
        method: 'get',
        path: '/products/{id}',
        summary: 'A product on sale',
        request: { params: byRowId },
        responses: answers(ProductView),
      }),
      async (c) => c.json(found(await findProduct(db, c.var.person.language, c.req.valid('param').id)), 200),
    )
    .openapi(
      createRoute({
        method: 'get',
        path: '/products/{id}/link',
        summary: 'A link that opens the product in the chat',
        request: { params: byRowId },
        responses: answers(z.object({ link: z.string() })),
      }),
      async (c) => c.json({ link: `${await telegram.botLink()}?start=p${c.req.valid('param').id}` }, 200),
    );
}
