import { Hono } from 'hono';
import { timingSafeEqual } from 'hono/utils/buffer';
import { mcpRoutes } from '../shop/assistant/mcp/endpoint.ts';
import { stripeRoutes } from '../shop/payments/routes.ts';
import { refusal } from '../shop/refusal.ts';
import type { Shop } from '../shop/shop.ts';
import { createApi, uploads } from './api.ts';
import { createEvents } from './events.ts';
import { securityHeaders } from './headers.ts';
import { createLifetime } from './lifetime.ts';
import { limitBody, limits } from './limits.ts';
import { pages } from './pages.ts';
import { answerProblem } from './problems.ts';
import type { Env } from './route.ts';

export interface AppOptions {
  botToken: string;
  miniAppDir: string;
  /** The origin of a stand-in for Telegram, which may frame the Mini App as Telegram's web client does. */
  telegramOrigin: string | undefined;
  /** Without it there are no metrics. */
  metricsToken: string | undefined;
}

interface Wiring {
  webhook: { secret: string; receive(update: unknown): Promise<void> };
  isLeading(): boolean;
}

const limitOrdinaryBody = limitBody(limits.bytes.body);

export async function createApp(shop: Shop, options: AppOptions & Wiring) {
  const { botToken, miniAppDir, telegramOrigin, metricsToken: token, webhook, isLeading } = options;
  const events = createEvents(shop);
  const lifetime = createLifetime(shop);
  const hosts = ['https://web.telegram.org', ...(telegramOrigin ? [telegramOrigin] : [])];

  const app = new Hono<Env>().use(securityHeaders(hosts, shop.publicUrl));
  if (token) {
    const { metrics } = await import('./metrics.ts');
    app.route('/', metrics(shop, { token, openStreams: events.count, isLeading }));
  }
  app
    .get('/healthz', lifetime.answerHealth)
    .use(lifetime.guard, (c, next) => (c.req.path.startsWith(`/api${uploads}`) ? next() : limitOrdinaryBody(c, next)))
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
    .route('/', mcpRoutes(shop))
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
