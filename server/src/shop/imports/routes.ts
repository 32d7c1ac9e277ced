import { createRoute, z } from '@hono/zod-openapi';
import {
  accepts,
  acceptsBytes,
  answers,
  answersFile,
  bySlug,
  done,
  inPath,
  needs,
  router,
  sendFile,
} from '../../http/route.ts';
import { ProblemView } from '../catalog/files/problems.ts';
import { maxCatalogBytes, maxRows } from '../catalog/files/product.ts';
import { text } from '../fields.ts';
import { pageOf } from '../paging.ts';
import type { Shop } from '../shop.ts';
import { exportCatalog } from './export.ts';
import { cancelImport, importSession, startImport } from './imports.ts';
import { findImport, ImportView, listOf, problemsOf, unfinishedImports } from './queries.ts';
import { Change, ImportOptions } from './report.ts';
import { createThread } from './thread.ts';

const count = 50;
const paging = { params: bySlug, query: z.object({ cursor: inPath(z.int().min(0).max(10_000_000)).optional() }) };

export function importRoutes(shop: Shop) {
  const { db, runtime } = shop;
  const inThread = createThread();
  const right = needs('catalog');
  const viewing = { ...right, responses: answers(ImportView) };
  return router()
    .openapi(
      createRoute({
        method: 'post',
        path: '/staff/uploads/catalog',
        summary: 'Start an import, which changes nothing until it is applied',
        request: { query: z.object({ name: text(255).optional() }), ...acceptsBytes },
        ...viewing,
      }),
      async (c) => {
        const upload = { name: c.req.valid('query').name ?? 'catalog', bytes: Buffer.from(await c.req.arrayBuffer()) };
        const id = await startImport(shop, upload, { stock: false, pictures: true, map: {} }, c.var.sender);
        return c.json(await findImport(db, id), 200);
      },
    )
    .openapi(
      createRoute({
        method: 'get',
        path: '/staff/imports',
        summary: "The imports that are not yet applied, and a file's limits",
        ...right,
        responses: answers(z.object({ items: z.array(ImportView), maxBytes: z.int(), maxRows: z.int() })),
      }),
      async (c) => c.json({ items: await unfinishedImports(shop), maxBytes: maxCatalogBytes, maxRows }, 200),
    )
    .openapi(
      createRoute({
        method: 'get',
        path: '/staff/imports/{id}',
        summary: "An import's progress, and then its preview",
        request: { params: bySlug },
        ...viewing,
      }),
      async (c) => c.json(await findImport(db, c.req.valid('param').id), 200),
    )
    .openapi(
      createRoute({
        method: 'get',
        path: '/staff/imports/{id}/problems',
        summary: "A page of the file's problems, errors first",
        request: paging,
        ...right,
        responses: answers(pageOf(ProblemView)),
      }),
      async (c) =>
        c.json(
          await problemsOf(db, c.req.param('id'), c.var.person.language, { from: c.req.valid('query').cursor, count }),
          200,
        ),
    )
    .openapi(
      createRoute({
        method: 'get',
        path: '/staff/imports/{id}/changes',
        summary: 'A page of the products that change, first those that lose something on sale',
        request: paging,
        ...right,
        responses: answers(pageOf(Change)),
      }),
      async (c) =>
        c.json(
          await listOf<Change>(db, c.req.param('id'), 'changes', { from: c.req.valid('query').cursor, count }),
          200,
        ),
    )
    .openapi(
      createRoute({
        method: 'put',
        path: '/staff/imports/{id}/options',
        summary: 'Read the file again with other options or columns',
        request: { params: bySlug, ...accepts(ImportOptions) },
        ...viewing,
      }),
      async (c) => {
        const { id } = c.req.valid('param');
        await runtime.command(
          { ...importSession(id), name: 'revise', data: { options: c.req.valid('json') } },
          c.var.sender,
        );
        return c.json(await findImport(db, id), 200);
      },
    )
    .openapi(
      createRoute({
        method: 'post',
        path: '/staff/imports/{id}/apply',
        summary: 'Apply the preview that has this hash, all of it or nothing',
        request: { params: bySlug, ...accepts(z.object({ hash: text(64) })) },
        ...viewing,
      }),
      async (c) => {
        const { id } = c.req.valid('param');
        await runtime.command({ ...importSession(id), name: 'apply', data: c.req.valid('json') }, c.var.sender);
        return c.json(await findImport(db, id), 200);
      },
    )
    .openapi(
      createRoute({
        method: 'post',
        path: '/staff/imports/{id}/cancel',
        summary: 'Cancel an import, and delete its file',
        request: { params: bySlug },
        ...right,
        responses: done,
      }),
      async (c) => {
        await cancelImport(shop, c.req.valid('param').id, c.var.sender);
        return c.body(null, 204);
      },
    )
    .openapi(
      createRoute({
        method: 'get',
        path: '/staff/catalog.csv',
        summary: 'Every product, as a CSV that an import reads back',
        ...right,
        responses: answersFile('text/csv'),
      }),
      async (c) =>
        sendFile(c, Buffer.from(await exportCatalog(shop, inThread)), 'catalog.csv', 'text/csv; charset=utf-8'),
    );
}
