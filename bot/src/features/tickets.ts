import { shorten } from '@tillroll/shared';
import { type Order, Problem, read } from '../chat/api.ts';
import { appButton, button, inRowsOf, primary, type Rows } from '../chat/buttons.ts';
import { cardOf } from '../chat/cards.ts';
import { orderBody, orderLabel, statusLine } from '../chat/order-text.ts';
import { dropQuestion } from '../chat/question.ts';
import { can, getOrder, takeStep } from '../chat/requests.ts';
import { type Screen, send, show } from '../chat/screen.ts';
import { attempt, type Feature, type Talk } from '../chat/talk.ts';
import type { Taps } from '../chat/taps.ts';
import { bold, lines, paragraphs } from '../chat/text.ts';
import { typeAgain } from './checkout-fields.ts';
import { surplusNews } from './news.ts';
import { byHand, mayRefund, prompt } from './ticket-prompts.ts';

type View = Taps['ticket'][1];

function actionButton({ t, contact }: Talk, { id, method }: Order, action: Order['actions'][number]) {
  const label = t(`common:action.${action}`);
  // The bot reads no typed answers in the staff group, so it asks for no tracking number there.
  if (action === 'cancel' || (action === 'ship' && !contact.inGroup)) return button(label, 'ticket', id, action);
  if (action !== 'collect') return button(label, 'step', id, action);
  const expected = byHand.find((other) => other === method);
  return expected ? button(label, 'collect', id, expected) : button(label, 'ticket', id, 'collect');
}

/** An order as staff see it, with a button for each thing that they can do with it now. */
async function ticketScreen(talk: Talk, order: Order, view: View | 'reminder'): Promise<Screen> {
  const { t } = talk;
  const { id, number, status, name, ending } = order;
  const cancelLast = order.actions.toSorted((a, b) => Number(a === 'cancel') - Number(b === 'cancel'));
  const actions = cancelLast.map((action, at) =>
    at === 0 && action !== 'cancel' ? primary(actionButton(talk, order, action)) : actionButton(talk, order, action),
  );
  // A slip holds the customer's address, which stays out of the staff group.
  if (order.actions.includes('ship') && !talk.contact.inGroup)
    actions.push(button(t('common:packingSlip'), 'again', id, 'slip'));
  if (await mayRefund(talk, order)) actions.push(button(t('staff.refund.button'), 'ticket', id, 'refund'));
  const usual: Rows = [...inRowsOf(2, actions), [appButton(talk, t('app.show'), `?order=${id}`)]];
  const asked = view === 'reminder' ? undefined : await prompt(talk, order, view);
  const title = t(view === 'reminder' ? 'staff.waiting' : status === 'confirmed' ? 'staff.new' : 'common:order', {
    number,
  });
  return {
    text: paragraphs(
      lines(bold(title), statusLine(talk, order), name && `👤 ${name}`),
      order.held && lines(bold(`⚠️ ${t('common:attention.held')}`), t('common:attention.heldText')),
      await orderBody(talk, order),
      ending === 'unaccepted' && t('common:ending.unaccepted'),
      asked && bold(asked.question),
    ),
    buttons: asked?.buttons ?? usual,
  };
}

async function showTicket(talk: Talk, id: string, view: View = 'card') {
  const screen = await ticketScreen(talk, await getOrder(talk, id), view);
  await cardOf(talk, `ticket ${id}`)[view === 'new' ? 'send' : 'show'](screen);
}

async function showQueue(talk: Talk, cursor = 0) {
  const { t, api } = talk;
  const query = { show: 'open', cursor: cursor ? String(cursor) : undefined } as const;
  const { items, next } = await read(api.staff.orders.$get({ query }));
  const waiting = (await can(talk, 'refund')) ? (await read(api.staff.attention.$get({ query: {} }))).items.length : 0;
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

/** A tracking number that does not fit leaves the question open. */
async function ship(talk: Talk, tracking: string, id: string) {
  try {
    await takeStep(talk, id, 'ship', tracking);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const buttons = [[button(talk.t('back'), 'ticket', id, 'card')]];
    if (error.code === 'invalid_request') return send(talk, { text: typeAgain(talk, error), buttons });
    await send(talk, { text: error.title });
  }
  await dropQuestion(talk);
  return showTicket(talk, id, 'new');
}

export const tickets = {
  answers: { tracking: ship },
  commands: { queue: (talk) => showQueue(talk) },
  taps: {
    queue: showQueue,
    ticket: showTicket,
    async step(talk, id, step) {
      await attempt(talk, takeStep(talk, id, step));
      await showTicket(talk, id);
    },
    async refund(talk, id, how) {
      const json = { what: { all: true }, restock: how === 'restock' } as const;
      await attempt(talk, talk.api.staff.orders[':id'].refunds.$post({ param: { id }, json, header: {} }));
      await showTicket(talk, id);
    },
    async collect(talk, id, method) {
      await attempt(talk, talk.api.staff.orders[':id'].charges.$post({ param: { id }, json: { method }, header: {} }));
      await showTicket(talk, id);
    },
  },
  notices: {
    staff_order: (talk, { order }) => showTicket(talk, order, 'new'),
    async staff_reminder(talk, { order: id }) {
      const order = await getOrder(talk, id);
      if (order.status === 'confirmed' && !order.held)
        await cardOf(talk, `ticket ${id}`).send(await ticketScreen(talk, order, 'reminder'));
    },
    async staff_surplus(talk, notice) {
      await send(talk, {
        text: surplusNews(talk, notice, await getOrder(talk, notice.order)),
        buttons: [[button(talk.t('order.open'), 'ticket', notice.order, 'new')]],
      });
    },
  },
} satisfies Feature;
