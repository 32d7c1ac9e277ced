import { createRoute, z } from '@hono/zod-openapi';
import type { Db } from '../../database/connect.ts';
import { accepts, answers, done, router } from '../../http/route.ts';
import { can, type Person, Right, Role } from '../access.ts';
import { Language } from '../settings/settings.ts';
import type { Shop } from '../shop.ts';
import { readWording } from '../wording/wording.ts';
import { customerSession, Question } from './flow.ts';
import { acceptInvitation } from './invitations.ts';
import { getCustomer } from './queries.ts';
import { hashToken } from './tokens.ts';
import { setLanguage } from './tools.ts';

const Me = z
  .object({ language: z.string(), role: Role, rights: z.array(Right), blocked: z.boolean() })
  .meta({ id: 'Me' });
const Asked = z.object({ question: Question });

const viewMe = async (db: Db, person: Person) => ({
  language: person.language,
  role: person.role,
  rights: Right.options.filter((right) => can(person, right)),
  blocked: (await getCustomer(db, person.id)).blocked,
});

export const customerRoutes = ({ db, runtime }: Shop) =>
  router()
    .openapi(
      createRoute({
        method: 'get',
        path: '/me',
        summary: "My language and rights, and the Mini App's texts that the owner has reworded",
        responses: answers(Me.extend({ wording: z.record(z.string(), z.string()).optional() })),
      }),
      async (c) => {
        const { person } = c.var;
        const [me, wording] = await Promise.all([viewMe(db, person), readWording(db, person.language)]);
        const forApp = Object.entries(wording).filter(([key]) => /^(app|common):/.test(key));
        return c.json({ ...me, ...(forApp.length > 0 && { wording: Object.fromEntries(forApp) }) }, 200);
      },
    )
    .openapi(
      createRoute({
        method: 'patch',
        path: '/me',
        summary: 'Change my language, everywhere',
        request: accepts(z.object({ language: Language })),
        responses: answers(Me),
      }),
      async (c) => {
        const { language } = c.req.valid('json');
        await runtime.call(setLanguage, { customer: c.var.person.id, language }, c.var.sender);
        return c.json(await viewMe(db, { ...c.var.person, language }), 200);
      },
    )
    .openapi(
      createRoute({
        method: 'get',
        path: '/me/question',
        summary: "The chat's open question",
        responses: answers(Asked),
      }),
      async (c) => {
        const state = await runtime.rest(customerSession(c.var.person.id));
        return c.json({ question: Question.catch(null).parse(state?.data.question) }, 200);
      },
    )
    .openapi(
      createRoute({
        method: 'put',
        path: '/me/question',
        summary: "Open or close the chat's question",
        request: accepts(Asked),
        responses: done,
      }),
      async (c) => {
        await runtime.command(
          { ...customerSession(c.var.person.id), name: 'ask', data: c.req.valid('json') },
          c.var.sender,
        );
        return c.body(null, 204);
      },
    )
    .openapi(
      createRoute({
        method: 'post',
        path: '/me/invitation',
        summary: 'Take the role that a one-time link gives',
        request: accepts(z.object({ token: z.string().max(64) })),
        responses: answers(Me),
      }),
      async (c) => {
        const { person, sender } = c.var;
        const { role } = await runtime.call(
          acceptInvitation,
          { customer: person.id, hash: hashToken(c.req.valid('json').token) },
          sender,
        );
        return c.json(await viewMe(db, { ...person, role }), 200);
      },
    );
