import { read } from '../chat/api.ts';
import { button, grid } from '../chat/buttons.ts';
import { commandMenu, menuButton } from '../chat/menus.ts';
import { show } from '../chat/screen.ts';
import { changed, type Feature, type Talk } from '../chat/talk.ts';
import { translator } from '../chat/words.ts';
import { redrawCart } from './cart.ts';

/** The built-in commands, and then those of the owner's flows. */
export const commandsOf = async ({ t, contact, api }: Talk) => [
  ...commandMenu(t, contact.role !== 'customer'),
  ...(await read(api.me.commands.$get())).items,
];

export const syncCommands = async (talk: Talk) =>
  talk.telegram.setMyCommands(await commandsOf(talk), { scope: { type: 'chat', chat_id: talk.contact.chatId } });

/** Telegram would word these by the client's language, so the chosen one is set for each chat. */
export async function syncMenus(talk: Talk) {
  const { telegram, contact, t, publicUrl } = talk;
  await syncCommands(talk);
  await telegram.setChatMenuButton({ chat_id: contact.chatId, menu_button: menuButton(t, publicUrl) });
}

export const language = {
  commands: {
    async language(talk) {
      const { languages } = await read(talk.api.shop.$get());
      const name = (code: string) => translator(talk.chat, code)('common:languageName');
      const choices = languages.map((code) =>
        button(code === talk.contact.language ? `✓ ${name(code)}` : name(code), 'language', code),
      );
      return show(talk, { text: `🌐 ${talk.t('language.choose')}`, buttons: grid(choices) });
    },
  },
  taps: {
    async language(talk, code) {
      const { language } = await read(talk.api.me.$patch({ json: { language: code } }));
      const { t } = changed(talk, { language });
      await show(talk, {
        text: `🌐 ${t('language.chosen')}`,
        buttons: [[button(t('menu.button'), 'menu', 0), button(t('cart.button'), 'cart')]],
      });
    },
  },
  notices: {
    menus: syncMenus,
    async language(talk) {
      await redrawCart(talk);
      await syncMenus(talk);
    },
  },
} satisfies Feature;
