import { languages } from '@tillroll/locales';
import type { Chat } from '@tillroll/server';
import { Unavailable } from '@tillroll/shared';
import type { Api } from 'grammy';
import type { Logger } from 'pino';
import { commandMenu, menuButton } from '../chat/menus.ts';
import { translator } from '../chat/translator.ts';
import { TelegramRefusal } from './client.ts';
import { allowedUpdates } from './updates.ts';

/** A setting that Telegram does not accept. The message names it, and is meant for whoever starts the shop. */
export class TelegramSetupError extends Error {}

export class TelegramUnreachable extends TelegramSetupError {}

interface Setup {
  telegram: Api;
  chat: Chat;
  log: Logger;
  publicUrl: string | undefined;
  secret: string;
}

const blame = (setting: string, hint: string) => (error: unknown) => {
  if (error instanceof TelegramRefusal)
    throw new TelegramSetupError(`Telegram rejected ${setting} (${error.description}). ${hint}`);
  if (error instanceof Unavailable)
    throw new TelegramUnreachable(
      `${setting} could not be checked. ${error.message}. Check the network and try again.`,
    );
  throw error;
};

/** What people see before they have written. Telegram tells languages apart by two letters only. */
async function setDefaultMenus({ telegram, chat, publicUrl }: Setup) {
  await chat.texts.ready();
  const wordsFor = (tag: string) => translator(chat, chat.texts.offered(tag));
  const fallback = wordsFor('');
  await telegram.setChatMenuButton({ menu_button: menuButton(fallback, publicUrl) });
  await telegram.raw.setMyCommands({ commands: commandMenu(fallback) });
  const codes = new Set(languages.map((language) => new Intl.Locale(language).language));
  for (const code of [...codes].filter(({ length }) => length === 2)) {
    // grammY lists the two-letter codes one by one.
    await telegram.setMyCommands(commandMenu(wordsFor(code)), { language_code: code as 'en' });
  }
}

/** Checks the token and chooses how updates arrive. Those that are waiting are kept. */
export async function setUp(setup: Setup) {
  const { telegram, log, publicUrl, secret } = setup;
  const blameToken = blame('BOT_TOKEN', 'Copy it again from @BotFather.');
  await telegram.getMe().catch(blameToken);
  if (publicUrl) {
    await telegram
      .setWebhook(`${publicUrl}/webhooks/telegram`, { secret_token: secret, allowed_updates: allowedUpdates })
      .catch(blame('PUBLIC_URL', 'It must be a public HTTPS address on port 443, 80, 88 or 8443.'));
  } else await telegram.deleteWebhook().catch(blameToken);
  await setDefaultMenus(setup).catch((err) => log.warn({ err }, 'The default menus could not be set'));
}
