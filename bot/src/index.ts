import type { Bot, Chat } from '@tillroll/server';
import type { Logger } from 'pino';
import { createConversation } from './conversation.ts';
import { createClient, type TelegramOptions } from './telegram/client.ts';
import { createExcuse } from './telegram/excuse.ts';
import { createGateway } from './telegram/gateway.ts';
import { createIntake } from './telegram/intake.ts';
import { poll } from './telegram/poll.ts';
import { createProbe } from './telegram/probe.ts';
import { retry } from './telegram/retry.ts';
import { setUp, TelegramUnreachable } from './telegram/setup.ts';

export { TelegramSetupError } from './telegram/setup.ts';

/** Both directions of the link with Telegram. Nothing is called yet, so commands work offline. */
export function connectTelegram({ log, ...options }: TelegramOptions & { log: Logger }) {
  const telegram = createClient(options);

  function createBot(chat: Chat, { publicUrl }: { publicUrl?: string }) {
    const receiveAll = createIntake(telegram, chat, createExcuse(telegram, chat));
    const bot: Bot = {
      receive: (update) => receiveAll([update]),
      ...createConversation({ telegram, chat, publicUrl }),
    };
    let isSetUp = false;

    async function ensureSetUp() {
      if (!isSetUp) await setUp({ telegram, chat, log, publicUrl, secret: chat.webhookSecret });
      isSetUp = true;
    }

    async function takeUpdates(signal: AbortSignal) {
      await retry(ensureSetUp, signal, (err) =>
        log.warn({ err }, 'The bot could not be set up, and will be tried again'),
      );
      if (!publicUrl) await poll({ telegram, log, receiveAll, signal });
    }

    return {
      ...bot,
      /**
       * Call it once the HTTP server listens: a webhook's first update may come at once. If it is `patient`, an outage
       * of Telegram leaves the set-up to `lead`.
       */
      start: ({ patient = false } = {}) =>
        ensureSetUp().catch((error) => {
          if (!(patient && error instanceof TelegramUnreachable)) throw error;
        }),
      /** What only one process may do, until the returned function is called. */
      lead() {
        const stopping = new AbortController();
        const taking = takeUpdates(stopping.signal);
        return () => {
          stopping.abort();
          return taking;
        };
      },
    };
  }

  return { gateway: createGateway(telegram), probe: createProbe(telegram, options.apiRoot), createBot };
}
