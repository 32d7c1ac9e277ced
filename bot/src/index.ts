import type { Bot, Chat } from '@tillroll/server';
import type { Logger } from 'pino';
import { createConversation } from './conversation.ts';
import { createClient, type TelegramOptions } from './telegram/client.ts';
import { createGateway } from './telegram/gateway.ts';
import { createIntake } from './telegram/intake.ts';
import { poll } from './telegram/poll.ts';
import { setUp } from './telegram/setup.ts';

export { TelegramSetupError } from './telegram/setup.ts';

/** Both directions of the link with Telegram. Nothing is called yet, so commands work offline. */
export function connectTelegram({ log, ...options }: TelegramOptions & { log: Logger }) {
  const telegram = createClient(options);

  function createBot(chat: Chat, { publicUrl }: { publicUrl?: string }) {
    const stopping = new AbortController();
    const receive = createIntake(telegram, chat);
    const bot: Bot = { receive, ...createConversation({ telegram, chat, publicUrl }) };
    let polling: Promise<void> | undefined;
    return {
      ...bot,
      /** Call it once the HTTP server listens: a webhook's first update may come at once. */
      async start() {
        await setUp({ telegram, chat, log, publicUrl, secret: chat.webhookSecret });
        if (!publicUrl) polling = poll({ telegram, log, receive, signal: stopping.signal });
      },
      async stop() {
        stopping.abort();
        await polling;
      },
    };
  }

  return { gateway: createGateway(telegram), createBot };
}
