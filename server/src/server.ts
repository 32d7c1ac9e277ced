import { type Duty, joinElection } from './database/election.ts';
import { type AppOptions, createApp } from './http/app.ts';
import { repeat } from './repeat.ts';
import type { Person } from './shop/access.ts';
import { type Bot, type Chat, createChat } from './shop/chat/chat.ts';
import type { OpenShop } from './shop/open.ts';
import { botOf } from './shop/settings/installation.ts';
import type { Job, Shop } from './shop/shop.ts';

interface ServerOptions<Made extends Bot> extends AppOptions {
  createBot(chat: Chat): Made;
  /** The database's address, if other processes can share it. */
  sharedUrl: string | undefined;
}

const asDuty =
  ({ runtime, log, restore }: Shop, { name, run, everyMs, wakeOn, dueAt, always }: Job): Duty =>
  () => {
    const failed = (err: unknown) => log.warn({ err, job: name }, 'A background job failed, and will run again');
    const { wake, stop } = repeat(async () => (always || !(await restore.inReview())) && run(), everyMs, failed);
    const unsubscribe = wakeOn && runtime.subscribe(({ topic, missed }) => (topic === wakeOn || missed) && wake());
    const unwatch = dueAt && runtime.watch(dueAt, wake);
    return () => {
      unsubscribe?.();
      unwatch?.();
      return stop();
    };
  };

/**
 * Puts a shop to work. Every process serves its routes and moves its sessions. The leader alone talks in the chat and
 * runs the jobs, so one pace holds for all that is sent.
 */
export async function serveShop<Made extends Bot>({ shop, jobs }: OpenShop, options: ServerOptions<Made>) {
  const { sharedUrl: url } = options;
  await shop.runtime.serve({ listen: url !== undefined });
  const { isLeading, whileLeading, leave } = await joinElection({
    url,
    log: shop.log,
    onReach: shop.health.reporter('database'),
  });

  const fetchAs =
    (person: Person, cause: string): typeof fetch =>
    async (input, init) =>
      app.request(input, init, { as: { person, cause } });
  const { chat, serve } = createChat(shop, botOf(options.botToken), fetchAs);
  const bot = options.createBot(chat);
  const webhook = { secret: chat.webhookSecret, receive: bot.receive };
  const { app, ready, close } = await createApp(shop, { ...options, webhook, isLeading });

  whileLeading(() => serve(bot));
  for (const job of jobs) if (!job.always) whileLeading(asDuty(shop, job));
  const stops = [close, leave, ...jobs.filter(({ always }) => always).map((job) => asDuty(shop, job)())];

  return { app, bot, ready, whileLeading, stop: async () => void (await Promise.all(stops.map((stop) => stop()))) };
}
