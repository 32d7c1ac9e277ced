import { createRoute, z } from '@hono/zod-openapi';
import { answers, answersFile, type Context, inPath, needs, router, sendFile } from '../../http/route.ts';
import { Audit, exportSession, listSeals, SealSummary } from '../../runtime/index.ts';
import { rowId } from '../fields.ts';
import { cutPage, pageOf } from '../paging.ts';
import { refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { auditSession, publicKeyOf, sealForExport, sealTool } from './seals.ts';

const pageSize = 30;

const bySession = { ...needs('own'), request: { params: z.object({ id: z.string().max(300) }) } };
const asFile = { ...bySession, responses: answersFile('application/octet-stream') };

export function sealRoutes(shop: Shop) {
  const { db, runtime } = shop;

  async function sendExport(c: Context, session: string) {
    const file = JSON.stringify(await exportSession(db, publicKeyOf(shop), session));
    return sendFile(c, Buffer.from(file), `${session.replaceAll(':', '-')}.json`, 'application/json');
  }

  return router()
    .openapi(
      createRoute({
        method: 'get',
        path: '/staff/seals',
        summary: 'The public key, and the seals, newest first',
        ...needs('own'),
        request: { query: z.object({ cursor: inPath(rowId).optional() }) },
        responses: answers(pageOf(SealSummary).extend({ publicKey: z.string() })),
      }),
      async (c) => {
        const seals = await listSeals(db, pageSize + 1, c.req.valid('query').cursor);
        const { page: items, next } = cutPage(seals, pageSize, ({ number }) => number);
        return c.json({ publicKey: publicKeyOf(shop), items, next }, 200);
      },
    )
    .openapi(
      createRoute({
        method: 'post',
        path: '/staff/seals',
        summary: 'Seal the journal now',
        ...needs('own'),
        responses: answers(SealSummary),
      }),
      async (c) => c.json(await runtime.call(sealTool(shop), {}, c.var.sender), 200),
    )
    .openapi(
      createRoute({
        ...bySession,
        method: 'get',
        path: '/sessions/{id}/verify',
        summary: 'Check a session against every seal, and replay it',
        responses: answers(Audit),
      }),
      async (c) => {
        const audit = await auditSession(shop, c.req.valid('param').id);
        if (audit.sessions === 0 && audit.failed === 0) throw refusal('not_found');
        return c.json(audit, 200);
      },
    )
    .openapi(
      createRoute({
        ...asFile,
        method: 'post',
        path: '/sessions/{id}/export',
        summary: 'Seal a session as it stands, and get a file that the public key verifies',
      }),
      async (c) => {
        await sealForExport(shop, c.req.valid('param').id, c.var.sender);
        return sendExport(c, c.req.valid('param').id);
      },
    )
    .openapi(
      createRoute({
        ...asFile,
        method: 'get',
        path: '/sessions/{id}/export',
        summary: 'The same file up to the last sealed entry, with no new seal',
      }),
      (c) => sendExport(c, c.req.valid('param').id),
    );
}
