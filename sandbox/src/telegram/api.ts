import { Hono } from 'hono';
import { TelegramError } from './errors.ts';
import type { Call, Methods } from './params.ts';
import { readParams } from './request.ts';

const respond = ({ body }: TelegramError) => Response.json(body, { status: body.error_code });

/** Serves `methods` at `/bot<token>/<method>` and files at `/file/bot<token>/<path>`, and counts the calls, refused ones included. */
export function createApi(botToken: string, methods: Methods, fileAt: (path: string) => { bytes: Buffer } | undefined) {
  const counts = new Map<string, number>();
  const byName = new Map<string, (call: Call) => unknown>(
    Object.entries(methods).map(([name, method]) => [name.toLowerCase(), method]),
  );

  const app = new Hono().on(['GET', 'POST'], '/:bot{bot[^/]+}/:method', async (c) => {
    const name = c.req.param('method').toLowerCase();
    const method = byName.get(name);
    if (c.req.param('bot') !== `bot${botToken}`) return respond(new TelegramError(401, 'Unauthorized'));
    if (!method) return respond(new TelegramError(404, 'Not Found'));
    counts.set(name, (counts.get(name) ?? 0) + 1);
    try {
      const result = await method({ params: await readParams(c.req), signal: c.req.raw.signal });
      return Response.json({ ok: true, result });
    } catch (error) {
      if (error instanceof TelegramError) return respond(error);
      throw error;
    }
  });

  app.get('/file/:bot/:path{.+}', (c) => {
    const file = c.req.param('bot') === `bot${botToken}` && fileAt(c.req.param('path'));
    if (!file) return respond(new TelegramError(404, 'Not Found'));
    return c.body(new Uint8Array(file.bytes), 200, { 'content-type': 'application/octet-stream' });
  });

  /** How often the bot has called one method, or any. */
  const calls = (method?: keyof Methods) =>
    method ? (counts.get(method.toLowerCase()) ?? 0) : [...counts.values()].reduce((sum, count) => sum + count, 0);

  return { app, calls };
}
