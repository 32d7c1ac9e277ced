import { join } from 'node:path';
import { SetupError, type Shop, serveShop } from '@tillroll/server';
import { Unavailable } from '@tillroll/shared';
import { checkout } from './environment.ts';
import { type Handler, type Listener, notReady } from './listen.ts';
import { open, type Surroundings } from './open.ts';

/** Only a key that Stripe turns down stops the start. While Stripe is out of reach, the shop can still do the rest. */
async function checkStripe({ stripe, now }: Shop) {
  await stripe?.promptsSince(now()).catch((error) => {
    if (error instanceof Unavailable && error.message.includes('STRIPE_SECRET_KEY'))
      throw new SetupError(`${error.message}. Copy it again from the API keys page of Stripe's Dashboard.`);
  });
}

/** Runs a shop on a listener until the result is disposed of. The listener is closed with it. */
export async function serve(surroundings: Surroundings, listener: Listener) {
  await using undo = new AsyncDisposableStack();
  undo.defer(listener.close);
  const { opened, shop, outside, telegram, database } = undo.use(await open(surroundings, listener.origin));
  const { botToken, publicUrl, telegramApiRoot } = outside;
  const demo = shop.installation.demo && (await import('./demo/demo.ts')).createDemo(surroundings, listener.origin);
  if (demo) undo.defer(demo.close);
  const answerWith = (handler: Handler) => listener.serve(demo ? demo.inFrontOf(handler) : handler);
  answerWith(notReady);
  await checkStripe(shop);

  const server = await serveShop(opened, {
    botToken,
    miniAppDir: join(checkout, 'miniapp/dist'),
    telegramOrigin: telegramApiRoot && new URL(telegramApiRoot).origin,
    listen: database.kind !== 'pglite',
    createBot: (chat) => telegram.createBot(chat, { publicUrl }),
  });
  undo.defer(server.stop);
  undo.defer(server.bot.stop);
  answerWith(server.app.fetch);
  await server.bot.start();
  if (demo) await demo.furnish(shop);
  server.ready();

  const held = undo.move();
  return { shop, outside, [Symbol.asyncDispose]: () => held.disposeAsync() };
}
