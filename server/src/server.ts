import { type AppOptions, createApp } from './http/app.ts';
import { repeat } from './repeat.ts';
import type { Person } from './shop/access.ts';
import { type Bot, type Chat, createChat } from './shop/chat/chat.ts';
import type { OpenShop } from './shop/open.ts';

interface ServerOptions<Made extends Bot> extends AppOptions {
  createBot(chat: Chat): Made;
  /** Whether the database carries NOTIFY between processes. */
  listen: boolean;
}

/** Puts a shop to work: its routes, its bot, its sessions' timers and its background jobs. */
export async function serveShop<Made extends Bot>({ shop, jobs }: OpenShop, options: ServerOptions<Made>) {
  const fetchAs =
    (person: Person, cause: string): typeof fetch =>
    async (input, init) =>
      app.request(input, init, { as: { person, cause } });
  const { chat, serve } = createChat(shop, fetchAs);
  const bot = options.createBot(chat);
  const { app, ready, close } = createApp(shop, options, { secret: chat.webhookSecret, receive: bot.receive });

  await shop.runtime.serve({ listen: options.listen });
  const stopChat = serve(bot);
  const workers = jobs.map(({ name, run, everyMs, wakeOn }) => ({
    wakeOn,
    ...repeat(run, everyMs, (err) => shop.log.warn({ err, job: name }, 'A background job failed, and will run again')),
  }));
  const stopWaking = shop.runtime.subscribe(({ topic }) => {
    for (const { wakeOn, wake } of workers) if (wakeOn && wakeOn === topic) wake();
  });

  return {
    app,
    bot,
    ready,
    async stop() {
      stopWaking();
      await Promise.all([stopChat(), ...workers.map((worker) => worker.stop())]);
      await close();
    },
  };
}
