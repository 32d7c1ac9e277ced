import { read } from '../chat/api.ts';
import { button, grid } from '../chat/buttons.ts';
import { commandMenu, menuButton } from '../chat/menus.ts';
import { show } from '../chat/screen.ts';
import { changed, type Feature, type Talk } from '../chat/talk.ts';
import { translator } from '../chat/words.ts';
import { redrawCart } from './cart.ts';

/** Telegram would word these by the client's language, so the chosen one is set for each chat. */
export async function syncMenus({ telegram, contact, t, publicUrl }: Talk) {
  const chat_id = contact.chatId;
  await telegram.setMyCommands(commandMenu(t, contact.role !== 'customer'), { scope: { type: 'chat', chat_id } });
  await telegram.setChatMenuButton({ chat_id, menu_button: menuButton(t, publicUrl) });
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
    async language(talk) {
      await redrawCart(talk);
      await syncMenus(talk);
    },
  },
} satisfies Feature;
