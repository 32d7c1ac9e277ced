import { createRoute, z } from '@hono/zod-openapi';
import { accepts, answers, byRowId, bySlug, done, idempotent, keyOf, needs, router } from '../../http/route.ts';
import { Role } from '../access.ts';
import { getCustomer } from '../customers/queries.ts';
import { reveal } from '../personal.ts';
import { found } from '../refusal.ts';
import { readSettings } from '../settings/settings.ts';
import type { Shop } from '../shop.ts';
import { Question, turnSession } from './flow.ts';
import { issueToken, listTokens, mcpUrl, NewToken, revokeToken, rolesWithin, TokenView } from './mcp/tokens.ts';
import { usageOf } from './model/caps.ts';
import { findTurn } from './turns.ts';

const TurnView = z
  .object({
    status: z.enum(['working', 'answered', 'handedOver', 'failed']),
    question: z.string(),
    message: z.int().nullable(),
    /** The model's words, to be shown as plain text. */
    answer: z.string().nullable(),
  })
  .meta({ id: 'AssistantTurn' });

const Overview = z.object({
  model: z.string().nullable(),
  requestsToday: z.int(),
  mcpUrl: z.string(),
  /** Those that my tokens may have. */
  roles: z.array(Role),
  tokens: z.array(TokenView),
});

export function assistantRoutes(shop: Shop) {
  const { db, runtime, model } = shop;
  const usageBy = async (person: string) => usageOf(shop, person, await readSettings(db));
  // The tools have the last word. Asking here too keeps a flood out of the vault and the journal.
  const mayAsk = async (person: string) => (await usageBy(person)).left && !(await getCustomer(db, person)).blocked;
  return router()
    .openapi(
      createRoute({
        method: 'post',
        path: '/me/assistant',
        summary:
          'Ask the assistant, which answers in the chat. The id is null if there is no model, or a cap is reached',
        request: { ...idempotent, ...accepts(Question.partial({ message: true })) },
        responses: answers(z.object({ id: z.string().nullable() })),
      }),
      async (c) => {
        const person = c.var.person.id;
        if (!model || !(await mayAsk(person))) return c.json({ id: null }, 200);
        const { text, message = null } = c.req.valid('json');
        const id = keyOf(c);
        const { outcome } = await runtime.start(
          { ...turnSession(id), input: { id, person, text, message } },
          c.var.sender,
        );
        return c.json({ id: outcome === 'refused' ? null : id }, 200);
      },
    )
    .openapi(
      createRoute({
        method: 'get',
        path: '/me/assistant/{id}',
        summary: 'A question of mine and its answer, for an hour',
        request: { params: bySlug },
        responses: answers(TurnView),
      }),
      async (c) => {
        const turn = await findTurn(db, c.req.valid('param').id);
        const { status, message, question, answer } = found(turn?.person === c.var.person.id ? turn : undefined);
        const open = await reveal(shop, [question, answer]);
        return c.json({ status, message, question: found(open(question)), answer: open(answer) }, 200);
      },
    )
    .openapi(
      createRoute({
        method: 'get',
        path: '/staff/assistant',
        summary: "The model in use, today's requests, and my MCP tokens. Owners see everybody's",
        ...needs('orders'),
        responses: answers(Overview),
      }),
      async (c) => {
        const { person, sender } = c.var;
        const [{ requests }, tokens] = await Promise.all([usageBy(person.id), listTokens(shop, sender)]);
        const roles = rolesWithin(person.role);
        return c.json(
          { model: model?.name ?? null, requestsToday: requests, mcpUrl: mcpUrl(shop), roles, tokens },
          200,
        );
      },
    )
    .openapi(
      createRoute({
        method: 'post',
        path: '/staff/tokens',
        summary: 'Make an MCP token that acts for me. It is shown only this once',
        ...needs('orders'),
        request: accepts(NewToken),
        responses: answers(z.object({ id: z.int(), token: z.string() })),
      }),
      async (c) => c.json(await issueToken(shop, c.req.valid('json'), c.var.person.id, c.var.sender), 200),
    )
    .openapi(
      createRoute({
        method: 'delete',
        path: '/staff/tokens/{id}',
        summary: "Revoke an MCP token of mine. Owners revoke anybody's",
        ...needs('orders'),
        request: { params: byRowId },
        responses: done,
      }),
      async (c) => {
        await runtime.call(revokeToken, c.req.valid('param'), c.var.sender);
        return c.body(null, 204);
      },
    );
}
