import { read } from '../chat/api.ts';
import { appButton, button, primary } from '../chat/buttons.ts';
import { commandMenu, menuButton } from '../chat/menus.ts';
import { send } from '../chat/screen.ts';
import { changed, type Feature, type Talk } from '../chat/talk.ts';
import { bold, paragraphs } from '../chat/text.ts';

async function syncMenus({ telegram, contact, t, publicUrl }: Talk) {
  const chat_id = contact.chatId;
  await telegram.setMyCommands(commandMenu(t, contact.role !== 'customer'), { scope: { type: 'chat', chat_id } });
  await telegram.setChatMenuButton({ chat_id, menu_button: menuButton(t, publicUrl) });
}

async function welcome(talk: Talk) {
  const { t } = talk;
  const { name } = await read(talk.api.shop.$get());
  await send(talk, {
    text: paragraphs(bold(t('start.welcome', { name })), t('start.hint')),
    buttons: [
      [primary(button(t('menu.button'), 'menu', 0)), button(t('cart.button'), 'cart')],
      [appButton(talk, t('app.open'))],
    ],
  });
}

export const start = {
  commands: {
    async start(talk, argument) {
      await syncMenus(talk);
      if (!argument.startsWith('join-')) return welcome(talk);
      const { role } = await read(talk.api.me.invitation.$post({ json: { token: argument.slice(5) } }));
      await syncMenus(changed(talk, { role }));
      await send(talk, { text: talk.t(role === 'owner' ? 'start.owner' : 'start.staff') });
    },
  },
  notices: { language: syncMenus },
} satisfies Feature;
