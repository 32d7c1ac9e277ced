import { longestMessage } from '@tillroll/shared';
import { read } from '../chat/api.ts';
import { button, primary } from '../chat/buttons.ts';
import { orderLabel } from '../chat/order-text.ts';
import { ask, dropQuestion } from '../chat/question.ts';
import { getShop } from '../chat/requests.ts';
import { send, show } from '../chat/screen.ts';
import { type Feature, type Talk, toast } from '../chat/talk.ts';
import { bold, dotted, italic, lines, paragraphs } from '../chat/text.ts';

const ordersShown = 3;

const getConversation = ({ api }: Talk, id: string) => read(api.staff.support[':id'].$get({ param: { id } }));

const tooLong = (talk: Talk) => send(talk, { text: talk.t('support.tooLong', { count: longestMessage }) });

async function askForMessage(talk: Talk, order = '') {
  await ask(talk, 'support', ...(order ? [order] : []));
  await send(talk, { text: talk.t('support.ask'), buttons: [[button(talk.t('support.never'), 'menu', 0)]] });
}

export async function writeToShop(talk: Talk, text: string, order = '', key = talk.cause) {
  if (text.length > longestMessage) return tooLong(talk);
  await talk.api.me.support.$post({ json: { text, order: order || undefined }, header: { 'idempotency-key': key } });
  await show(talk, { text: talk.t('support.sent'), buttons: [[button(talk.t('support.more'), 'write', order)]] });
  return dropQuestion(talk);
}

export async function replyToCustomer(talk: Talk, text: string, id: string) {
  const { t, api } = talk;
  if (text.length > longestMessage) return tooLong(talk);
  // Closed first: if the reply is refused, what is typed next must not be taken for another.
  await dropQuestion(talk);
  const header = { 'idempotency-key': talk.cause };
  await api.staff.support[':id'].replies.$post({ param: { id }, json: { text }, header });
  return send(talk, { text: t('support.replied'), buttons: [[button(t('support.close'), 'close', id)]] });
}

export const support = {
  answers: { support: (talk, typed, order) => writeToShop(talk, typed, order), reply: replyToCustomer },
  commands: { support: (talk, text) => (text ? writeToShop(talk, text) : askForMessage(talk)) },
  taps: {
    write: askForMessage,
    forward: (talk) =>
      talk.tap?.quoted ? writeToShop(talk, talk.tap.quoted, '', `offer:${talk.tap.message}`) : askForMessage(talk),
    async reply(talk, id) {
      const { t } = talk;
      const { name, status } = await getConversation(talk, id);
      if (status === 'closed') return toast(talk, t('errors:conversation_closed'), true);
      await ask(talk, 'reply', id);
      const text = t('support.askReply', { name: name ?? '' });
      await send(talk, { text, buttons: [[button(t('support.never'), 'queue', 0)]] });
    },
    async close(talk, id) {
      await talk.api.staff.support[':id'].close.$post({ param: { id } });
      toast(talk, talk.t('support.closed'));
    },
  },
  notices: {
    async staff_support(talk, { conversation: id, message }) {
      const { t } = talk;
      const { name, messages, orders } = await getConversation(talk, id);
      const said = messages.find((one) => one.id === message);
      if (!said?.text) return;
      const about = said.order && t('common:order', { number: said.order.number });
      await send(talk, {
        text: paragraphs(
          dotted(bold(`💬 ${name}`), about),
          said.text,
          italic(t(orders.length > 0 ? 'support.orders' : 'support.noOrders')),
        ),
        buttons: [
          ...orders.slice(0, ordersShown).map((order) => [button(orderLabel(talk, order), 'ticket', order.id, 'new')]),
          [primary(button(t('support.reply'), 'reply', id)), button(t('support.close'), 'close', id)],
        ],
      });
    },
    async support_reply(talk, { message }) {
      const { t, api } = talk;
      const [{ messages }, { name }] = await Promise.all([read(api.me.support.$get()), getShop(talk)]);
      const text = messages.find(({ id }) => id === message)?.text;
      if (!text) return;
      await send(talk, { text: lines(bold(`💬 ${name}`), text), buttons: [[button(t('support.reply'), 'write', '')]] });
    },
  },
} satisfies Feature;
