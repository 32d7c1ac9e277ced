import { shorten } from '@tillroll/shared';
import { type Order, read } from '../chat/api.ts';
import { methodName } from '../chat/bill.ts';
import { appButton, button, inRowsOf, primary, type Rows } from '../chat/buttons.ts';
import { cardOf } from '../chat/cards.ts';
import { getOrder, orderBody, orderLabel, statusLine, takeStep } from '../chat/order-text.ts';
import { type Screen, send, show } from '../chat/screen.ts';
import { attempt, type Feature, type Talk } from '../chat/talk.ts';
import type { Taps } from '../chat/taps.ts';
import { bold, lines, paragraphs } from '../chat/text.ts';
import { surplusNews } from './news.ts';

type View = Taps['ticket'][1];

const byHand = ['cash', 'transfer'] as const;

function actionButton({ t }: Talk, { id, method }: Order, action: Order['actions'][number]) {
  const label = t(`common:action.${action}`);
  if (action === 'cancel') return button(label, 'ticket', id, 'cancel');
  if (action !== 'collect') return button(label, 'step', id, action);
  const expected = byHand.find((other) => other === method);
  return expected ? button(label, 'collect', id, expected) : button(label, 'ticket', id, 'collect');
}

/** What the ticket asks before an action that cannot be taken back, if it asks anything. */
function prompt(talk: Talk, { id, actions, total, currency }: Order, view: View) {
  const { t } = talk;
  const back = (label: string) => button(label, 'ticket', id, 'card');
  if (view === 'cancel' && actions.includes(view)) {
    const buttons = [[button(t('order.yesCancel'), 'step', id, 'cancel'), back(t('order.keep'))]];
    return { question: t('order.confirmCancel'), buttons };
  }
  if (view !== 'collect' || !actions.includes(view)) return undefined;
  const ways = byHand.map((method) => [button(methodName(talk, method), 'collect', id, method)]);
  return {
    question: t('staff.howPaid', { amount: talk.money(total, currency) }),
    buttons: [...ways, [back(t('back'))]],
  };
}

/** An order as staff see it, with a button for each thing that they can do with it now. */
function ticketScreen(talk: Talk, order: Order, view: View): Screen {
  const { t } = talk;
  const { id, number, status, name } = order;
  const cancelLast = order.actions.toSorted((a, b) => Number(a === 'cancel') - Number(b === 'cancel'));
  const actions = cancelLast.map((action, at) =>
    at === 0 && action !== 'cancel' ? primary(actionButton(talk, order, action)) : actionButton(talk, order, action),
  );
  const usual: Rows = [...inRowsOf(2, actions), [appButton(talk, t('app.show'), `?order=${id}`)]];
  const asked = prompt(talk, order, view);
  const title = t(status === 'confirmed' ? 'staff.new' : 'common:order', { number });
  return {
    text: paragraphs(
      lines(bold(title), statusLine(talk, order), name && `👤 ${name}`),
      orderBody(talk, order),
      asked && bold(asked.question),
    ),
    buttons: asked?.buttons ?? usual,
  };
}

async function showTicket(talk: Talk, id: string, view: View = 'card') {
  const screen = ticketScreen(talk, await getOrder(talk, id), view);
  await cardOf(talk, `ticket ${id}`)[view === 'new' ? 'send' : 'show'](screen);
}

async function showQueue(talk: Talk, cursor = 0) {
  const { t, api } = talk;
  const query = { show: 'open', cursor: cursor ? String(cursor) : undefined } as const;
  const [{ items, next }, { rights }] = await Promise.all([
    read(api.staff.orders.$get({ query })),
    read(api.me.$get()),
  ]);
  const waiting = rights.includes('refund') ? (await read(api.staff.attention.$get({ query: {} }))).items.length : 0;
  const rows = items.map((order) => [
    button(
      [orderLabel(talk, order), order.name && shorten(order.name, 16)].filter(Boolean).join(' · '),
      'ticket',
      order.id,
      'new',
    ),
  ]);
  await show(talk, {
    text: items.length > 0 ? paragraphs(bold(t('staff.queue')), t('staff.queueHint')) : t('staff.queueEmpty'),
    buttons: [
      ...rows,
      [waiting > 0 && button(`⚠️ ${t('common:attention.title')} (${waiting})`, 'attention')],
      [
        button(t(cursor ? 'orders.newest' : 'order.refresh'), 'queue', 0),
        next && button(t('more'), 'queue', Number(next)),
      ],
    ],
  });
}

export const tickets = {
  commands: { queue: (talk) => showQueue(talk) },
  taps: {
    queue: showQueue,
    ticket: showTicket,
    async step(talk, id, step) {
      await attempt(talk, takeStep(talk, id, step));
      await showTicket(talk, id);
    },
    async collect(talk, id, method) {
      await attempt(talk, talk.api.staff.orders[':id'].charges.$post({ param: { id }, json: { method }, header: {} }));
      await showTicket(talk, id);
    },
  },
  notices: {
    staff_order: (talk, { order }) => showTicket(talk, order, 'new'),
    staff_reminder: (talk, { order }) => showTicket(talk, order, 'new'),
    async staff_surplus(talk, notice) {
      await send(talk, {
        text: surplusNews(talk, notice, await getOrder(talk, notice.order)),
        buttons: [[button(talk.t('order.open'), 'ticket', notice.order, 'new')]],
      });
    },
  },
} satisfies Feature;
