import { createRoute } from '@hono/zod-openapi';
import { accepts, answers, byRowId, done, idempotent, keyOf, needs, router } from '../../http/route.ts';
import { pageOf } from '../paging.ts';
import { shopSubject } from '../personal.ts';
import type { Shop } from '../shop.ts';
import { EditedProduct, saveProduct } from './edit.ts';
import { addKeysTool } from './key-pools.ts';
import { paging } from './routes.ts';
import { removeProduct, setSoldOut } from './sale.ts';
import { EditorView, findForEditing, listStock, StockFilter, StockView } from './staff-queries.ts';

export function productStaffRoutes(shop: Shop) {
  const { db, runtime } = shop;
  const addKeys = addKeysTool(shop.keyFor);
  const saving = { ...needs('catalog'), responses: answers(saveProduct.output) };
  return router()
    .openapi(
      createRoute({
        method: 'get',
        path: '/staff/products',
        summary: 'A page of all products, with their stock',
        ...needs('fulfil'),
        request: { query: paging.extend({ show: StockFilter.default('all') }) },
        responses: answers(pageOf(StockView)),
      }),
      async (c) => c.json(await listStock(db, c.req.valid('query')), 200),
    )
    .openapi(
      createRoute({
        method: 'post',
        path: '/staff/products',
        summary: 'Add a product',
        request: { ...idempotent, ...accepts(EditedProduct) },
        ...saving,
      }),
      async (c) => {
        const sender = { ...c.var.sender, subject: shopSubject };
        return c.json(await runtime.call(saveProduct, { product: c.req.valid('json') }, sender, keyOf(c)), 200);
      },
    )
    .openapi(
      createRoute({
        method: 'get',
        path: '/staff/products/{id}',
        summary: 'A product as it is edited',
        ...needs('catalog'),
        request: { params: byRowId },
        responses: answers(EditorView),
      }),
      async (c) => c.json(await findForEditing(shop, c.req.valid('param').id), 200),
    )
    .openapi(
      createRoute({
        method: 'put',
        path: '/staff/products/{id}',
        summary: 'Change a product',
        request: { params: byRowId, ...accepts(EditedProduct.extend({ revision: saveProduct.input.shape.revision })) },
        ...saving,
      }),
      async (c) => {
        const { revision, ...product } = c.req.valid('json');
        const args = { id: c.req.valid('param').id, product, revision };
        return c.json(await runtime.call(saveProduct, args, { ...c.var.sender, subject: shopSubject }), 200);
      },
    )
    .openapi(
      createRoute({
        method: 'delete',
        path: '/staff/products/{id}',
        summary: 'Remove a product; its orders stay as they are',
        ...needs('catalog'),
        request: { params: byRowId },
        responses: done,
      }),
      async (c) => {
        await runtime.call(removeProduct, c.req.valid('param'), c.var.sender);
        return c.body(null, 204);
      },
    )
    .openapi(
      createRoute({
        method: 'put',
        path: '/staff/products/{id}/sold-out',
        summary: 'Mark a product or one of its variants sold out, or put it back on sale',
        ...needs('fulfil'),
        request: { params: byRowId, ...accepts(setSoldOut.input.omit({ id: true })) },
        responses: done,
      }),
      async (c) => {
        await runtime.call(setSoldOut, { ...c.req.valid('json'), ...c.req.valid('param') }, c.var.sender);
        return c.body(null, 204);
      },
    )
    .openapi(
      createRoute({
        method: 'post',
        path: '/staff/variants/{id}/keys',
        summary: "Add keys to a variant's pool; those that it has had before are skipped",
        ...needs('catalog'),
        request: { params: byRowId, ...accepts(addKeys.input.pick({ keys: true })) },
        responses: answers(addKeys.output),
      }),
      async (c) => {
        const args = { variant: c.req.valid('param').id, ...c.req.valid('json') };
        return c.json(await runtime.call(addKeys, args, { ...c.var.sender, subject: shopSubject }), 200);
      },
    );
}
