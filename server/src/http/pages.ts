import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { html } from 'hono/html';
import { found } from '../shop/refusal.ts';
import type { Shop } from '../shop/shop.ts';

const forever = 'public, max-age=31536000, immutable';

/** The built Mini App and the shop's pictures. `hosts` are the origins that the Mini App may talk to as Telegram. */
export const pages = ({ pictures }: Shop, { miniAppDir, hosts }: { miniAppDir: string; hosts: string[] }) =>
  new Hono()
    .get('/app', (c) => c.redirect(`/app/${new URL(c.req.url).search}`))
    .get('/app/', async (c) => {
      const page = await readFile(join(miniAppDir, 'index.html'), 'utf8').catch(() => undefined);
      if (!page) return c.text('The Mini App is not built yet. Run: ./run build', 503);
      const meta = await html`<meta name="telegram-hosts" content="${hosts.join(' ')}" />`;
      return c.html(page.replace('</head>', `${meta}</head>`), 200, { 'Cache-Control': 'no-cache' });
    })
    .get(
      '/app/assets/:file{[\\w-][\\w.-]*}',
      async (c, next) => {
        await next();
        if (c.res.ok) c.header('Cache-Control', forever);
      },
      // With `root`, a folder that is not built yet would be reported on the console, outside the log.
      (c, next) => serveStatic({ path: join(miniAppDir, 'assets', c.req.param('file')), precompressed: true })(c, next),
    )
    .get('/pictures/:id{[0-9a-f]{32}}/:file{small\\.webp|large\\.jpg}', async (c) => {
      const small = c.req.param('file') === 'small.webp';
      const bytes = found(await pictures.read(c.req.param('id'), small ? 'small' : 'large'));
      return c.body(bytes, 200, { 'Content-Type': small ? 'image/webp' : 'image/jpeg', 'Cache-Control': forever });
    });
