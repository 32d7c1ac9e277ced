import { button } from '../chat/buttons.ts';
import { getShop } from '../chat/requests.ts';
import { send } from '../chat/screen.ts';
import type { Feature } from '../chat/talk.ts';
import { bold, lines, paragraphs } from '../chat/text.ts';
import { commandsOf } from './commands.ts';

export const help = {
  commands: {
    async help(talk) {
      const { t } = talk;
      const commands = (await commandsOf(talk)).map((one) => `/${one.command} – ${one.description}`);
      return send(talk, { text: paragraphs(bold(t('help.title')), t('help.text'), lines(...commands)) });
    },
    async terms(talk) {
      const { t } = talk;
      const { name, terms } = await getShop(talk);
      await send(talk, { text: paragraphs(bold(t('help.terms')), terms ?? t('help.noTerms', { name })) });
    },
    async paysupport(talk) {
      const { t } = talk;
      const { name, contact, address } = await getShop(talk);
      const ask = t(contact || address ? 'help.contact' : 'help.noContact', { name });
      await send(talk, {
        text: paragraphs(bold(t('help.support')), ask, lines(contact, address), t('help.notTelegram')),
        buttons: [[button(t('support.write'), 'write', '')]],
      });
    },
  },
} satisfies Feature;
