import { sql } from 'drizzle-orm';
import { Hono } from 'hono';
import { except } from 'hono/combine';
import { secureHeaders } from 'hono/secure-headers';
import { timingSafeEqual } from 'hono/utils/buffer';
import { stripeRoutes } from '../shop/payments/routes.ts';
import { refusal } from '../shop/refusal.ts';
import type { Shop } from '../shop/shop.ts';
import { createApi, uploads } from './api.ts';
import { createEvents } from './events.ts';
import { createLifetime } from './lifetime.ts';
import { pages } from './pages.ts';
import { answerProblem } from './problems.ts';
import { type Env, limitBody } from './route.ts';

const largestBody = 1_000_000;

export interface AppOptions {
  botToken: string;
  miniAppDir: string;
  /** The origin of a stand-in for Telegram, which may frame the Mini App as Telegram's web client does. */
  telegramOrigin: string | undefined;
}

interface TelegramWebhook {
  secret: string;
  receive(update: unknown): Promise<void>;
}

export function createApp(shop: Shop, { botToken, miniAppDir, telegramOrigin }: AppOptions, webhook: TelegramWebhook) {
  const events = createEvents(shop);
  const lifetime = createLifetime();
  const hosts = ['https://web.telegram.org', ...(telegramOrigin ? [telegramOrigin] : [])];
  const headers = secureHeaders({
    contentSecurityPolicy: {
      defaultSrc: ["'self'"],
      styleSrc: ["'self'", "'unsafe-inline'"],
      imgSrc: ["'self'", 'data:', 'blob:'],
      baseUri: ["'none'"],
      frameAncestors: hosts,
    },
    xFrameOptions: false,
    crossOriginResourcePolicy: false,
    strictTransportSecurity: false,
  });

  const app = new Hono<Env>()
    .use(lifetime.guard, headers, except(`/api${uploads}`, limitBody(largestBody)))
    .get('/healthz', async (c) => {
      const ok = lifetime.isReady() && (await shop.db.execute(sql`select 1`).then(Boolean, () => false));
      return c.json({ ok }, ok ? 200 : 503);
    })
    .post('/webhooks/telegram', async (c) => {
      if (!(await timingSafeEqual(c.req.header('X-Telegram-Bot-Api-Secret-Token') ?? '', webhook.secret)))
        throw refusal('not_signed_in');
      const update: unknown = await c.req.json().catch(() => {
        throw refusal('invalid_request', { problem: 'the body is not JSON' });
      });
      await webhook.receive(update);
      return c.body(null, 200);
    })
    .get('/', (c) => c.redirect(`/app/${new URL(c.req.url).search}`))
    .route('/', createApi(shop, botToken, events))
    .route('/', stripeRoutes(shop))
    .route('/', pages(shop, { miniAppDir, hosts }))
    .all('*', () => {
      throw refusal('not_found');
    })
    .onError(answerProblem(shop));

  return {
    app,
    ready: lifetime.ready,
    async close() {
      events.close();
      await lifetime.close();
    },
  };
}
