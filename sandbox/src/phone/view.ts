import type { People } from '../people.ts';
import type { Switchboard } from '../switchboard.ts';
import type { Telegram } from '../telegram/index.ts';

export type View = ReturnType<typeof viewOf>;

export type PersonView = View['people'][number];

const shownMessages = 200;

/** All that the page draws. It is small, so each change sends it whole and a reconnect misses nothing. */
export function viewOf({ bot }: Telegram, people: People, boards: Record<string, Switchboard>) {
  return {
    bot: { name: bot.first_name, username: bot.username },
    people: Object.entries(people).map(([key, { chat, first_name, language_code, commands, menuButton }]) => ({
      key,
      name: first_name,
      language: language_code,
      unread: chat.unread,
      started: chat.started,
      blocked: chat.blocked,
      messages: chat.messages.slice(-shownMessages),
      invoices: chat.invoices,
      commands: commands(),
      menuButton: menuButton(),
    })),
    faults: Object.entries(boards).map(([provider, board]) => ({ provider, switches: board.switches() })),
  };
}
