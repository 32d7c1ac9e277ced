import { createRoute, z } from '@hono/zod-openapi';
import { accepts, answers, byRowId, done, idempotent, keyOf, router } from '../../http/route.ts';
import { throwIfStopped } from '../../runtime/index.ts';
import { slug } from '../fields.ts';
import { found } from '../refusal.ts';
import { readSettings } from '../settings/settings.ts';
import type { Shop } from '../shop.ts';
import { worder, wordsFor } from './blanks.ts';
import { Audience, Screen } from './file/format.ts';
import { Answer, answerTool, messageFor, Question } from './messages.ts';
import { commandsFor } from './queries.ts';

const MessageView = z.object({
  text: z.string(),
  to: Audience,
  button: Screen.nullable(),
  question: Question.extend({ choices: z.array(z.string()), open: z.boolean() }).nullable(),
});

/** How people meet an owner's flows: their commands, messages and questions. */
export function flowChatRoutes(shop: Shop) {
  const { db, runtime, now } = shop;
  const answer = answerTool(shop);
  return router()
    .openapi(
      createRoute({
        method: 'get',
        path: '/me/commands',
        summary: "The commands that the owner's flows give me",
        responses: answers(z.object({ items: z.array(z.object({ command: z.string(), description: z.string() })) })),
      }),
      async (c) => {
        const { person } = c.var;
        const [commands, { language }] = await Promise.all([commandsFor(db, person), readSettings(db)]);
        const items = commands.map(({ command, label }) => ({
          command,
          description: wordsFor(label, person.language, language),
        }));
        return c.json({ items }, 200);
      },
    )
    .openapi(
      createRoute({
        method: 'post',
        path: '/me/commands/{command}',
        summary: 'Start the flow behind a command',
        request: { params: z.object({ command: slug }), ...idempotent },
        responses: done,
      }),
      async (c) => {
        const { person, sender } = c.var;
        const { flow } = found(
          (await commandsFor(db, person)).find((one) => one.command === c.req.valid('param').command),
        );
        const state = await runtime.start({ flow, key: keyOf(c), input: { customer: person.id } }, sender);
        if (state.outcome) throwIfStopped(state);
        return c.body(null, 204);
      },
    )
    .openapi(
      createRoute({
        method: 'get',
        path: '/me/flow-messages/{id}',
        summary: "A flow's message or question to me, in my language",
        request: { params: byRowId },
        responses: answers(MessageView),
      }),
      async (c) => {
        const { person } = c.var;
        const { content, question, ...message } = await messageFor(db, person, c.req.valid('param').id);
        const word = await worder(shop, content.blanks, person.language);
        const asked = question && {
          ...question,
          choices: question.choices.map(({ label }) => word(label).trim() || '…'),
          open: !message.answer && now() < message.closesAt,
        };
        return c.json(
          { text: word(content.words), to: content.to, button: content.button ?? null, question: asked },
          200,
        );
      },
    )
    .openapi(
      createRoute({
        method: 'post',
        path: '/me/flow-messages/{id}/answer',
        summary: "Answer a flow's question, by a button's place or with what I typed",
        request: { params: byRowId, ...idempotent, ...accepts(Answer) },
        responses: done,
      }),
      async (c) => {
        const { person, sender } = c.var;
        const { id, customer } = await messageFor(db, person, c.req.valid('param').id);
        await runtime.call(
          answer,
          { ...c.req.valid('json'), id },
          { ...sender, subject: customer ?? person.id },
          keyOf(c),
        );
        return c.body(null, 204);
      },
    );
}
