import { createRoute, z } from '@hono/zod-openapi';
import { accepts, answers, done, needs, router } from '../../http/route.ts';
import { Language } from '../settings/settings.ts';
import type { Shop } from '../shop.ts';
import { reword } from './tools.ts';
import { longestFor, readWording, rewordable } from './wording.ts';

const Text = z
  .object({
    key: z.string(),
    shipped: z.string(),
    /** The owner's words, if there are any. */
    text: z.string().nullable(),
    longest: z.int(),
  })
  .meta({ id: 'Text' });

export const wordingRoutes = ({ db, runtime }: Shop) =>
  router()
    .openapi(
      createRoute({
        method: 'get',
        path: '/staff/wording',
        summary: "Every text that customers read, in one language, with the owner's rewording",
        ...needs('own'),
        request: { query: z.object({ language: Language }) },
        responses: answers(z.object({ items: z.array(Text) })),
      }),
      async (c) => {
        const { language } = c.req.valid('query');
        const own = await readWording(db, language);
        const items = Object.entries(rewordable(language)).map(([key, shipped]) => ({
          ...{ key, shipped },
          text: own[key] ?? null,
          longest: longestFor(key),
        }));
        return c.json({ items }, 200);
      },
    )
    .openapi(
      createRoute({
        method: 'put',
        path: '/staff/wording',
        summary: 'Reword a text in one language, or with null go back to the shipped one',
        ...needs('own'),
        request: accepts(reword.input),
        responses: done,
      }),
      async (c) => {
        await runtime.call(reword, c.req.valid('json'), c.var.sender);
        return c.body(null, 204);
      },
    );
