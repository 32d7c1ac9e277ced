import { read } from '../chat/api.ts';
import { appButton, primary, toCart, toMenu } from '../chat/buttons.ts';
import { closedNotice } from '../chat/clock.ts';
import { getShop } from '../chat/requests.ts';
import { send } from '../chat/screen.ts';
import { changed, type Feature, type Talk } from '../chat/talk.ts';
import { bold, paragraphs } from '../chat/text.ts';
import { syncMenus } from './commands.ts';
import { showProduct } from './product.ts';
import { showStep } from './setup/screens.ts';

async function welcome(talk: Talk) {
  const { t } = talk;
  const { name } = await getShop(talk);
  await send(talk, {
    text: paragraphs(bold(t('start.welcome', { name })), t('start.hint'), await closedNotice(talk)),
    buttons: [[primary(toMenu(talk)), toCart(talk)], [appButton(talk, t('app.open'))]],
  });
}

async function join(talk: Talk, token: string) {
  const { role } = await read(talk.api.me.invitation.$post({ json: { token } }));
  await syncMenus(changed(talk, { role }));
  await send(talk, { text: talk.t(`start.role.${role}`) });
  if (role === 'owner' && (await getShop(talk)).currency === null) await showStep(changed(talk, { role }), 'name');
}

export const start = {
  commands: {
    async start(talk, link) {
      await syncMenus(talk);
      if (link.startsWith('join-')) return join(talk, link.slice('join-'.length));
      return /^p[1-9]\d{0,8}$/.test(link) ? showProduct(talk, Number(link.slice(1))) : welcome(talk);
    },
  },
  notices: {
    owner_link: (talk) => send(talk, { text: talk.t('start.ownerLink') }),
    async role(talk) {
      await syncMenus(talk);
      await send(talk, { text: talk.t(`start.role.${talk.contact.role}`) });
    },
  },
} satisfies Feature;
