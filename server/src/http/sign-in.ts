import { createHmac, randomUUID } from 'node:crypto';
import { createRoute, z } from '@hono/zod-openapi';
import { dayMs } from '@tillroll/shared';
import type { MiddlewareHandler } from 'hono';
import { timingSafeEqual } from 'hono/utils/buffer';
import { senderOf } from '../shop/access.ts';
import { meet } from '../shop/customers/meet.ts';
import { findCustomer } from '../shop/customers/queries.ts';
import { signIn, whoHolds } from '../shop/customers/tokens.ts';
import { refusal } from '../shop/refusal.ts';
import type { Shop } from '../shop/shop.ts';
import type { Rates } from './limits.ts';
import { accepts, answers, type Context, type Env, router } from './route.ts';

/** Clients may reuse init data for as long as they stay open. */
const initDataMs = dayMs;
const linkMs = 5 * 60_000;
const privateFiles = [
  /orders\/[\w-]+\/(receipt\.pdf|documents\/[\w-]+|goods\/\d+)/,
  /staff\/orders\/[\w-]+\/packing-slip\.pdf/,
  /staff\/(catalog|customers)\.csv/,
  /staff\/reports\/[\w-]+\/file/,
  /(me|staff\/customers\/[\w-]+)\/data\.json/,
  /sessions\/[\w.:-]+\/export/,
];
const privateFile = new RegExp(`^/api/(${privateFiles.map(({ source }) => source).join('|')})$`);

const User = z.object({
  id: z.int(),
  first_name: z.string(),
  last_name: z.string().optional(),
  language_code: z.string().optional(),
});

/** The raw string is verified, whichever fields the launch route put in it. */
async function userOf(initData: string, botToken: string, now: number) {
  // Loaded on first use: it brings over a hundred modules, which no command needs.
  const { validate } = await import('@tma.js/init-data-node');
  try {
    validate(initData, botToken, { expiresIn: 0 });
    const fields = new URLSearchParams(initData);
    if (Number(fields.get('auth_date')) * 1000 + initDataMs > now)
      return User.parse(JSON.parse(fields.get('user') ?? ''));
  } catch {
    // Forged, malformed and stale data all get the same answer.
  }
  throw refusal('not_signed_in');
}

export const signInRoutes = (shop: Shop, botToken: string, rates: Rates) =>
  router().openapi(
    createRoute({
      method: 'post',
      path: '/auth',
      summary: "Exchange the Mini App's init data for a bearer token that lasts a day",
      security: [],
      request: accepts(z.object({ initData: z.string().max(8192) })),
      responses: answers(z.object({ token: z.string() })),
    }),
    async (c) => {
      const user = await userOf(c.req.valid('json').initData, botToken, shop.now());
      const { id, role } = await meet(shop, user, `request:${randomUUID()}`);
      rates.count(c, { id, role });
      return c.json({ token: await signIn(shop, id) }, 200);
    },
  );

const signatureOf = ({ keyFor, restore }: Shop, path: string, person: string, until: string) =>
  createHmac('sha256', keyFor('file links'))
    .update([path, person, until, restore.series].join(' '))
    .digest('base64url');

export const linkRoutes = (shop: Shop) =>
  router().openapi(
    createRoute({
      method: 'post',
      path: '/links',
      summary: 'A URL that fetches one private file as me, for five minutes',
      request: accepts(z.object({ path: z.string().max(200).regex(privateFile) })),
      responses: answers(z.object({ url: z.string() })),
    }),
    (c) => {
      const { path } = c.req.valid('json');
      const [person, until] = [c.var.person.id, String(shop.now() + linkMs)];
      const query = new URLSearchParams({ person, until, signature: signatureOf(shop, path, person, until) });
      return c.json({ url: `${shop.publicUrl ?? ''}${path}?${query}` }, 200);
    },
  );

export const bearerOf = (c: Context) => c.req.header('Authorization')?.match(/^Bearer +(\S+)$/i)?.[1];

async function whoIsCalling(shop: Shop, c: Context) {
  const token = bearerOf(c);
  if (token) return whoHolds(shop, token);
  const { person = '', until = '', signature = '' } = c.req.query();
  const fresh = c.req.method === 'GET' && Number(until) > shop.now();
  return fresh && (await timingSafeEqual(signature, signatureOf(shop, c.req.path, person, until)))
    ? findCustomer(shop.db, person)
    : undefined;
}

export const signedIn =
  (shop: Shop, rates: Rates): MiddlewareHandler<Env> =>
  async (c, next) => {
    const person = c.env?.as?.person ?? (await whoIsCalling(shop, c));
    if (!person) throw refusal('not_signed_in');
    await shop.texts.ready();
    c.set('person', { ...person, language: shop.texts.offered(person.language) });
    c.set('sender', senderOf(person, c.env?.as?.cause ?? `request:${randomUUID()}`));
    // The bot counts its senders' updates itself.
    if (!c.env?.as) rates.count(c, person);
    c.header('Cache-Control', 'no-store');
    await next();
  };
