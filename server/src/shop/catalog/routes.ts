import { createRoute, z } from '@hono/zod-openapi';
import { accepts, acceptsBytes, answers, inPath, needs, router } from '../../http/route.ts';
import { rowId, text } from '../fields.ts';
import { shopSubject } from '../personal.ts';
import { found, refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { addKeysTool, EditedProduct, saveProduct } from './edit.ts';
import { findProduct, listCategories, listProducts, ProductView } from './queries.ts';
import { largestFile, saveFile } from './sold-files.ts';

const byId = z.object({ id: inPath(rowId) });
const blank = <Type extends z.ZodType>(type: Type) =>
  z.preprocess((value) => (String(value).trim() === '' ? undefined : value), type.optional());

export const catalogRoutes = ({ db }: Shop) =>
  router()
    .openapi(
      createRoute({
        method: 'get',
        path: '/products',
        summary: 'A page of the products on sale',
        request: {
          query: z.object({
            q: blank(text(100)).optional(),
            category: blank(text(255)).optional(),
            cursor: blank(inPath(rowId)).optional(),
            limit: inPath(z.int().min(1).max(100)).optional(),
          }),
        },
        responses: answers(z.object({ items: z.array(ProductView), next: z.string().nullable() })),
      }),
      async (c) => {
        const { limit = 24, ...filter } = c.req.valid('query');
        return c.json(await listProducts(db, { ...filter, limit }), 200);
      },
    )
    .openapi(
      createRoute({
        method: 'get',
        path: '/products/{id}',
        summary: 'A product on sale',
        request: { params: byId },
        responses: answers(ProductView),
      }),
      async (c) => c.json(found(await findProduct(db, c.req.valid('param').id)), 200),
    )
    .openapi(
      createRoute({
        method: 'get',
        path: '/categories',
        summary: 'The categories that have products on sale',
        responses: answers(z.object({ items: z.array(z.string()) })),
      }),
      async (c) => c.json({ items: await listCategories(db) }, 200),
    );

export function catalogStaffRoutes({ db, runtime, keyFor }: Shop) {
  const addKeys = addKeysTool(keyFor);
  const saving = { ...needs('catalog'), responses: answers(saveProduct.output) };
  return router()
    .openapi(
      createRoute({
        method: 'post',
        path: '/staff/products',
        summary: 'Add a product',
        request: accepts(EditedProduct),
        ...saving,
      }),
      async (c) =>
        c.json(
          await runtime.call(saveProduct, { product: c.req.valid('json') }, { ...c.var.sender, subject: shopSubject }),
          200,
        ),
    )
    .openapi(
      createRoute({
        method: 'put',
        path: '/staff/products/{id}',
        summary: 'Change a product',
        request: { params: byId, ...accepts(EditedProduct) },
        ...saving,
      }),
      async (c) => {
        const args = { id: c.req.valid('param').id, product: c.req.valid('json') };
        return c.json(await runtime.call(saveProduct, args, { ...c.var.sender, subject: shopSubject }), 200);
      },
    )
    .openapi(
      createRoute({
        method: 'post',
        path: '/staff/variants/{id}/keys',
        summary: "Add keys to a variant's pool; those that it has had before are skipped",
        ...needs('catalog'),
        request: { params: byId, ...accepts(addKeys.input.pick({ keys: true })) },
        responses: answers(addKeys.output),
      }),
      async (c) => {
        const args = { variant: c.req.valid('param').id, ...c.req.valid('json') };
        return c.json(await runtime.call(addKeys, args, { ...c.var.sender, subject: shopSubject }), 200);
      },
    )
    .openapi(
      createRoute({
        method: 'post',
        path: '/staff/uploads/file',
        summary: 'Store a file to sell',
        ...needs('catalog'),
        request: acceptsBytes,
        responses: answers(z.object({ file: z.string() })),
      }),
      async (c) => {
        const bytes = Buffer.from(await c.req.arrayBuffer());
        if (bytes.length === 0 || bytes.length > largestFile)
          throw refusal(bytes.length ? 'too_large' : 'invalid_request');
        return c.json({ file: await saveFile(db, bytes) }, 200);
      },
    );
}
