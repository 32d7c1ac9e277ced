import { read } from '../chat/api.ts';
import { commandMenu, menuButton } from '../chat/menus.ts';
import type { Feature, Talk } from '../chat/talk.ts';

/** The built-in commands, and then those of the owner's flows. */
export const commandsOf = async ({ t, contact, api }: Talk) => [
  ...commandMenu(t, contact.role !== 'customer'),
  ...(await read(api.me.commands.$get())).items,
];

const syncCommands = async (talk: Talk) =>
  talk.telegram.setMyCommands(await commandsOf(talk), { scope: { type: 'chat', chat_id: talk.contact.chatId } });

/** Telegram would word these by the client's language, so the chosen one is set for each chat. */
export async function syncMenus(talk: Talk) {
  const { telegram, contact, t, publicUrl } = talk;
  await syncCommands(talk);
  await telegram.setChatMenuButton({ chat_id: contact.chatId, menu_button: menuButton(t, publicUrl) });
}

export const commands = { notices: { commands: syncCommands, menus: syncMenus } } satisfies Feature;
