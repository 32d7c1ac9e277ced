import { join } from 'node:path';
import { serveShop } from '@tillroll/server';
import { checkout } from './environment.ts';
import type { Listener } from './listen.ts';
import { open, type Surroundings } from './open.ts';

/** Runs a shop on a listener until the result is disposed of. The listener is closed with it. */
export async function serve(surroundings: Surroundings, listener: Listener) {
  await using undo = new AsyncDisposableStack();
  undo.defer(listener.close);
  const { opened, shop, outside, telegram, database } = undo.use(await open(surroundings, listener.origin));
  const { botToken, publicUrl, telegramApiRoot } = outside;
  const demo = shop.installation.demo && (await import('./demo/demo.ts')).createDemo(surroundings, listener.origin);
  if (demo) {
    undo.defer(demo.close);
    listener.serve(demo.inFrontOf(() => new Response('Starting', { status: 503 })));
  }

  const server = await serveShop(opened, {
    botToken,
    miniAppDir: join(checkout, 'miniapp/dist'),
    telegramOrigin: telegramApiRoot && new URL(telegramApiRoot).origin,
    listen: database.kind !== 'pglite',
    createBot: (chat) => telegram.createBot(chat, { publicUrl }),
  });
  undo.defer(server.stop);
  undo.defer(server.bot.stop);
  listener.serve(demo ? demo.inFrontOf(server.app.fetch) : server.app.fetch);
  await server.bot.start();
  if (demo) await demo.furnish(shop);
  server.ready();

  const held = undo.move();
  return { shop, outside, [Symbol.asyncDispose]: () => held.disposeAsync() };
}
