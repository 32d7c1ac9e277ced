import { createRoute, z } from '@hono/zod-openapi';
import { and, asc, desc, eq, isNull } from 'drizzle-orm';
import { accepts, answers, router } from '../../http/route.ts';
import { can, type Person } from '../access.ts';
import { namesOf } from '../customers/names.ts';
import { found } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { Reason } from '../texts.ts';
import { mayAnswer } from './people.ts';
import { approvals } from './tables.ts';
import { Line, linesOf, titleOf, wordFor } from './words.ts';

const Approval = z
  .object({
    /** Of the call and its arguments, which is how an answer binds to them. */
    hash: z.string(),
    awaits: z.enum(['confirmation', 'approval']),
    tool: z.string(),
    title: z.string(),
    lines: z.array(Line),
    asker: z.string().nullable(),
    mine: z.boolean(),
    /** Some of the values came from a language model. */
    fromModel: z.boolean(),
    rule: z.string(),
    ruleTitle: z.string(),
    expiresAt: z.int(),
    /** Null while it waits. Its `code` is `done`, `confirmed` or that of a refusal. */
    outcome: Reason.nullable(),
    actions: z.array(z.enum(['approve', 'reject'])),
  })
  .meta({ id: 'Approval' });

const byHash = z.object({ hash: z.string().regex(/^[\w-]{43}$/) });

/** Those of the rows that are the reader's own, or theirs to answer. */
async function viewApprovals(shop: Shop, reader: Person, rows: (typeof approvals.$inferSelect)[]) {
  const { language } = reader;
  const t = shop.texts.translator(language);
  const [gate, nameOf] = await Promise.all([
    shop.runtime.gate(),
    namesOf(
      shop,
      rows.flatMap(({ person }) => person ?? []),
    ),
  ]);
  const views: z.infer<typeof Approval>[] = [];
  for (const { hash, held, ended } of reader.inGroup ? [] : rows) {
    if (!held) continue;
    const { request, awaits, rule, person } = held;
    const mine = person.id === reader.id;
    const asked = mayAnswer(reader, held, gate.permits(request, held.context));
    if (!mine && !asked) continue;
    const code = ended?.code;
    views.push({
      ...{ hash, awaits, rule, mine, tool: request.tool, expiresAt: held.until },
      title: titleOf(t, request.tool),
      ruleTitle: wordFor(t, 'rule', rule),
      lines: await linesOf(shop, language, held),
      asker: nameOf(person.id),
      fromModel: request.origins.includes('model'),
      outcome:
        code === 'done' || code === 'confirmed'
          ? { code, title: t(`approvals.${code}`) }
          : ended
            ? shop.texts.explain(language, ended)
            : null,
      actions: ended ? [] : asked ? ['approve', 'reject'] : ['reject'],
    });
  }
  return views;
}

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
