import { createRoute, z } from '@hono/zod-openapi';
import { accepts, answers, inPath, needs, router } from '../../http/route.ts';
import { titleOf } from '../approvals/words.ts';
import type { Shop } from '../shop.ts';
import { checkPolicy, Fault } from './check.ts';
import { PolicyDocument } from './document.ts';
import { essentials } from './rules.ts';
import { policyHistory, readPolicy, savePolicyTool, tryPolicy } from './versions.ts';

const Verdict = z.object({ effect: z.enum(['allow', 'confirm', 'approve', 'deny']), rule: z.string().nullable() });

const Trial = z
  .object({
    examined: z.int(),
    changed: z.int(),
    /** The flows that have more entries than were read. */
    partial: z.array(z.string()),
    changes: z.array(
      z.object({
        session: z.string(),
        at: z.int(),
        tool: z.string(),
        title: z.string(),
        actor: z.object({ role: z.string(), id: z.string() }),
        context: z.object({ amount: z.int().optional(), currency: z.string().optional() }),
        was: Verdict,
        would: Verdict,
      }),
    ),
  })
  .meta({ id: 'PolicyTrial' });

const History = z.array(z.object({ version: z.int(), author: z.string().nullable(), createdAt: z.int() }));

export function policyRoutes(shop: Shop) {
  const { db, runtime, texts } = shop;
  const save = savePolicyTool(shop);
  return router()
    .openapi(
      createRoute({
        method: 'get',
        path: '/staff/policy',
        summary: "The owner's policy: the version in force or an earlier one, its history, and what rules can name",
        ...needs('own'),
        request: { query: z.object({ version: inPath(z.int().min(0).max(1e9)).optional() }) },
        responses: answers(
          z.object({ version: z.int(), policy: PolicyDocument, history: History, tools: z.array(z.string()) }),
        ),
      }),
      async (c) => {
        const [stored, history] = await Promise.all([
          readPolicy(db, c.req.valid('query').version),
          policyHistory(shop),
        ]);
        const tools = [...runtime.contracts().keys()].filter((tool) => !essentials.includes(tool)).sort();
        return c.json({ ...stored, history, tools }, 200);
      },
    )
    .openapi(
      createRoute({
        method: 'put',
        path: '/staff/policy',
        summary: 'Save a new version of the policy, in force at once',
        ...needs('own'),
        request: accepts(save.input),
        responses: answers(save.output),
      }),
      async (c) => c.json(await runtime.call(save, c.req.valid('json'), c.var.sender), 200),
    )
    .openapi(
      createRoute({
        method: 'post',
        path: '/staff/policy/trial',
        summary: 'What is wrong with a policy, or else which past calls it would have decided otherwise',
        ...needs('own'),
        request: accepts(z.object({ policy: z.record(z.string(), z.unknown()) })),
        responses: answers(z.object({ faults: z.array(Fault), trial: Trial.nullable() })),
      }),
      async (c) => {
        const { policy, faults } = checkPolicy(runtime, c.req.valid('json').policy);
        if (!policy) return c.json({ faults, trial: null }, 200);
        const t = texts.translator(c.var.person.language);
        const trial = await tryPolicy(shop, policy);
        const changes = trial.changes.map((change) => ({ ...change, title: titleOf(t, change.tool) }));
        return c.json({ faults, trial: Trial.parse({ ...trial, changes }) }, 200);
      },
    );
}
