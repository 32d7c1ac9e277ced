import { createRoute, z } from '@hono/zod-openapi';
import { redeemDesktopLink } from '../shop/customers/desktop.ts';
import { signOut } from '../shop/customers/tokens.ts';
import type { Shop } from '../shop/shop.ts';
import { accepts, answers, done, router } from './route.ts';
import { bearerOf } from './sign-in.ts';

export const desktopSignInRoutes = (shop: Shop) =>
  router().openapi(
    createRoute({
      method: 'post',
      path: '/auth/desktop',
      summary: "Exchange the token of a link from the bot's /office for a bearer token that lasts a day",
      security: [],
      request: accepts(z.object({ token: z.string().max(64) })),
      responses: answers(z.object({ token: z.string() })),
    }),
    async (c) => c.json({ token: await redeemDesktopLink(shop, c.req.valid('json').token) }, 200),
  );

export const signOutRoutes = (shop: Shop) =>
  router().openapi(
    createRoute({ method: 'delete', path: '/auth', summary: 'End the bearer token that is sent', responses: done }),
    async (c) => {
      await signOut(shop, bearerOf(c) ?? '');
      return c.body(null, 204);
    },
  );
