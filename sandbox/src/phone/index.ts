import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { Hono } from 'hono';
import { type SSEStreamingApi, streamSSE } from 'hono/streaming';
import { getMimeType } from 'hono/utils/mime';
import type { People } from '../people.ts';
import type { Switchboard } from '../switchboard.ts';
import type { Telegram } from '../telegram/index.ts';
import { telegramSwitchboard } from '../telegram/switches.ts';
import { createControls } from './controls.ts';
import { viewOf } from './view.ts';

const dist = fileURLToPath(new URL('../../page/dist/', import.meta.url));
const built = (path: string) => readFile(dist + path, 'utf8').catch(() => undefined);

/** Frames stay on this machine. The page learns from a refused one that a link to t.me was followed. */
const policy = "frame-src 'self' localhost:* 127.0.0.1:*; script-src 'self'; frame-ancestors 'none'";

/** Serves the phone page at `/`, and its assets, controls and live view under `/sandbox/`. */
export function createPhone(telegram: Telegram, stripe: Switchboard, people: People, shop?: Switchboard) {
  const boards = { Telegram: telegramSwitchboard(telegram), Stripe: stripe, ...(shop && { Shop: shop }) };
  const streams = new Set<SSEStreamingApi>();
  const currentView = () => ({ data: JSON.stringify(viewOf(telegram, people, boards)) });
  let scheduled = false;

  function refresh() {
    if (scheduled || streams.size === 0) return;
    scheduled = true;
    setTimeout(() => {
      scheduled = false;
      const view = currentView();
      for (const stream of streams) void stream.writeSSE(view);
    }, 15);
  }

  const app = new Hono()
    .get('/', async (c) => {
      const page = await built('index.html');
      if (!page) return c.text('The sandbox page is not built yet. Run: ./run build', 503);
      return c.html(page, 200, { 'content-security-policy': policy, 'cache-control': 'no-cache' });
    })
    .get('/sandbox/assets/:name{[\\w-]+\\.\\w+}', async (c) => {
      const name = c.req.param('name');
      const asset = await built(`assets/${name}`);
      return asset ? c.body(asset, 200, { 'content-type': getMimeType(name) ?? 'text/plain' }) : c.notFound();
    })
    .get('/sandbox/events', (c) =>
      streamSSE(c, async (stream) => {
        const ended = new Promise<void>((resolve) => stream.onAbort(resolve));
        streams.add(stream);
        await stream.writeSSE({ ...currentView(), retry: 1000 });
        await ended;
        streams.delete(stream);
      }),
    )
    .route('/sandbox', createControls(telegram, people, boards, refresh));

  return {
    app,
    refresh,
    close() {
      for (const stream of streams) stream.abort();
    },
  };
}
