import { read } from '../chat/api.ts';
import { button, keyboardOf } from '../chat/buttons.ts';
import { send } from '../chat/screen.ts';
import { type Feature, type Talk, toast } from '../chat/talk.ts';
import { unless } from '../telegram/client.ts';

const switchFor = ({ t }: Talk, subscribed: boolean) => [
  [subscribed ? button(t('broadcast.stop'), 'subscribe', 'off') : button(t('broadcast.resume'), 'subscribe', 'on')],
];

export const broadcast = {
  taps: {
    async subscribe(talk, wanted) {
      const { tap, telegram, contact } = talk;
      const subscribed = wanted === 'on';
      await talk.api.me.subscription.$put({ json: { subscribed } });
      toast(talk, talk.t(`broadcast.${wanted}`));
      if (!tap) return;
      await telegram
        .editMessageReplyMarkup(contact.chatId, tap.message, { reply_markup: keyboardOf(switchFor(talk, subscribed)) })
        .catch(unless(/not modified|not found|can't be edited/));
    },
  },
  notices: {
    async broadcast(talk, { broadcast: id }) {
      const { text } = await read(talk.api.me.broadcasts[':id'].$get({ param: { id } }));
      if (text) await send(talk, { text, buttons: switchFor(talk, true) });
    },
  },
} satisfies Feature;
