import { createRoute, z } from '@hono/zod-openapi';
import { and, asc, desc, eq, isNull } from 'drizzle-orm';
import { accepts, answers, router } from '../../http/route.ts';
import { can, type Person } from '../access.ts';
import { found } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { approvals } from './tables.ts';
import { Approval, viewApprovals } from './view.ts';

const byHash = z.object({ hash: z.string().regex(/^[\w-]{43}$/) });

export function approvalRoutes(shop: Shop) {
  const { db, runtime } = shop;
  const all = () => db.select().from(approvals);
  const rowsOf = (hash: string) => all().where(eq(approvals.hash, hash));
  const viewOne = async (reader: Person, hash: string) =>
    found((await viewApprovals(shop, reader, await rowsOf(hash)))[0]);
  return router()
    .openapi(
      createRoute({
        method: 'get',
        path: '/approvals',
        summary: 'The oldest 100 calls that wait for me, and my newest 20 that were held',
        responses: answers(z.object({ items: z.array(Approval) })),
      }),
      async (c) => {
        const { person } = c.var;
        const open = and(eq(approvals.forStaff, true), isNull(approvals.ended));
        const [others, own] = await Promise.all([
          can(person, 'refund') ? all().where(open).orderBy(asc(approvals.createdAt)).limit(100) : [],
          all().where(eq(approvals.person, person.id)).orderBy(desc(approvals.createdAt)).limit(20),
        ]);
        const rows = [...others.filter((row) => row.person !== person.id), ...own];
        return c.json({ items: await viewApprovals(shop, person, rows) }, 200);
      },
    )
    .openapi(
      createRoute({
        method: 'get',
        path: '/approvals/{hash}',
        summary: 'A held call in plain words, and how it ended',
        request: { params: byHash },
        responses: answers(Approval),
      }),
      async (c) => c.json(await viewOne(c.var.person, c.req.valid('param').hash), 200),
    )
    .openapi(
      createRoute({
        method: 'post',
        path: '/approvals/{hash}',
        summary: 'Confirm, approve, reject or withdraw a held call',
        request: { params: byHash, ...accepts(z.object({ approve: z.boolean() })) },
        responses: answers(Approval),
      }),
      async (c) => {
        const { hash } = c.req.valid('param');
        const { session } = found((await rowsOf(hash))[0]?.held);
        await runtime.answer({ session, hash, ...c.req.valid('json') }, c.var.sender);
        return c.json(await viewOne(c.var.person, hash), 200);
      },
    );
}
