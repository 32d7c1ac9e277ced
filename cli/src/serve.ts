import { join } from 'node:path';
import { botOf, claimAccount, type Shop, serveShop, staffWith } from '@tillroll/server';
import { checkout } from './environment.ts';
import { tryStripeKey } from './identity.ts';
import { type Handler, type Listener, notReady } from './listen.ts';
import { open, type Surroundings } from './open.ts';

/**
 * Only a key in the environment that Stripe turns down stops the start. A stored one is mended in the running shop, and
 * while Stripe is out of reach, the shop can still do the rest.
 */
async function checkStripe({ stripe }: Shop) {
  const gateway = stripe.inEnvironment.stripeKey && (await stripe.current());
  if (gateway) await tryStripeKey(gateway);
}

/** Runs a shop on a listener until the result is disposed of. The listener is closed with it. */
export async function serve(surroundings: Surroundings, listener: Listener) {
  await using undo = new AsyncDisposableStack();
  undo.defer(listener.close);
  const { opened, shop, outside, telegram, database } = undo.use(
    await open(surroundings, { origin: listener.origin, accounts: ['bot', 'stripe'] }),
  );
  const { botToken, publicUrl, telegramApiRoot } = outside;
  const demo =
    shop.installation.demo &&
    (await import('./demo/demo.ts')).createDemo(surroundings, listener.origin, { shop, sql: database.sql });
  if (demo) undo.defer(demo.close);
  const answerWith = (handler: Handler) => listener.serve(demo ? demo.inFrontOf(handler) : handler);
  answerWith(notReady);
  await checkStripe(shop);

  const server = await serveShop(opened, {
    botToken,
    miniAppDir: join(checkout, 'miniapp/dist'),
    telegramOrigin: telegramApiRoot && new URL(telegramApiRoot).origin,
    metricsToken: surroundings.environment.metricsToken,
    sharedUrl: database.kind === 'pglite' ? undefined : database.url,
    createBot: (chat) => telegram.createBot(chat, { publicUrl }),
  });
  undo.defer(server.stop);
  answerWith(server.app.fetch);
  // A shop that has an owner has worked before, so a silent Telegram is an outage and no mistake in the settings.
  await server.bot.start({ patient: (await staffWith(shop.db, 'own')).length > 0 });
  // Not sooner, or a mistyped token would tie a new shop to a bot that does not exist.
  await claimAccount(shop.db, 'bot', botOf(botToken));
  server.whileLeading(server.bot.lead);
  if (demo) await demo.furnish(shop);
  server.ready();

  const held = undo.move();
  return { shop, outside, [Symbol.asyncDispose]: () => held.disposeAsync() };
}
