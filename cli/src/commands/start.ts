import { once } from 'node:events';
import { readSettings, staffWith } from '@tillroll/server';
import { isSupervised, supervise, toldToStop } from '../demo/supervise.ts';
import { listen } from '../listen.ts';
import type { Surroundings } from '../open.ts';
import { serve } from '../serve.ts';
import type { Outcome } from './outcome.ts';
import { ownerLink } from './owner-link.ts';

const longestStopMs = 25_000;

/** Serves until it is told to stop. What it prints is for the operator's eyes, and stays out of the log. */
export async function start(surroundings: Surroundings, print: (outcome: Outcome) => void) {
  const { dataDir, ...address } = surroundings.environment;
  // Heard from the first moment, so that a signal during the start leaves no private cluster running.
  const signals = ['SIGINT', 'SIGTERM'].map((signal) => once(process, signal));
  // A second Ctrl-C means "now". A second SIGTERM does not: `timeout` and the like signal a process and then its group.
  process.on('SIGTERM', () => {});
  const stop = Promise.race(isSupervised ? [...signals, toldToStop()] : signals);
  // The demo has a button that kills its server, so something must outlive that.
  if (!surroundings.environment.outside && !isSupervised) return supervise(stop);
  const listener = await listen(address);
  await using running = await serve(surroundings, listener);

  const { shop, outside } = running;
  const { demo } = shop.installation;
  const link = demo || (await staffWith(shop.db, 'own')).length > 0 ? undefined : await ownerLink(shop);
  const settings = await readSettings(shop.db);
  const { currency, cash, transfer, providerToken } = settings;
  const how = outside.publicUrl ? `with webhooks at ${outside.publicUrl}` : 'polling Telegram';
  const lines = [
    demo
      ? `The Tillroll demo is running. Open ${listener.origin}/`
      : `Tillroll is listening on ${listener.origin}, ${how}.`,
    `Its data is in ${dataDir}`,
    currency === null && 'It has no currency yet. Send /setup to the bot, or: tillroll settings set currency USD',
    !(shop.stripe.hasKey(settings) || cash || transfer || providerToken) &&
      'It takes only Telegram Stars so far. Send /setup to the bot to add cards, cash or transfers.',
    (await shop.restore.inReview()) &&
      'It was restored, and is paused until an owner has reviewed it. Send /backups to the bot, or: tillroll review',
    link?.text,
  ];
  const json = { url: listener.origin, dataDir, ownerLink: link?.json.link ?? null };
  print({ json, text: lines.filter(Boolean).join('\n') });
  await stop;
  // Work that outlasts this is taken over from the database, as after a crash.
  setTimeout(() => process.exit(), longestStopMs).unref();
}
