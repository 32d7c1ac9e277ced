import { read } from '../chat/api.ts';
import { button, grid, ticked, toCart, toMenu } from '../chat/buttons.ts';
import { getShop } from '../chat/requests.ts';
import { show } from '../chat/screen.ts';
import { changed, type Feature } from '../chat/talk.ts';
import { translator } from '../chat/translator.ts';
import { redrawCart } from './cart.ts';
import { syncMenus } from './commands.ts';

export const language = {
  commands: {
    async language(talk) {
      const { languages } = await getShop(talk);
      const name = (code: string) => translator(talk.chat, code)('common:languageName');
      const choices = languages.map((code) =>
        button(ticked(name(code), code === talk.contact.language), 'language', code),
      );
      return show(talk, { text: `🌐 ${talk.t('language.choose')}`, buttons: grid(choices) });
    },
  },
  taps: {
    async language(talk, code) {
      const { language } = await read(talk.api.me.$patch({ json: { language: code } }));
      const anew = changed(talk, { language });
      await show(talk, { text: `🌐 ${anew.t('language.chosen')}`, buttons: [[toMenu(anew), toCart(anew)]] });
    },
  },
  notices: {
    async language(talk) {
      await redrawCart(talk);
      await syncMenus(talk);
    },
  },
} satisfies Feature;
