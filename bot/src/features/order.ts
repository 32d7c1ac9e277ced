import { type Order, read } from '../chat/api.ts';
import { methodName, methodProblems, warning } from '../chat/bill.ts';
import { appButton, button, primary, type Rows, toMenu } from '../chat/buttons.ts';
import { cardOf } from '../chat/cards.ts';
import { shopClock } from '../chat/clock.ts';
import { orderBody, orderLabel, statusLine } from '../chat/order-text.ts';
import { getOrder, takeStep } from '../chat/requests.ts';
import { type Screen, show } from '../chat/screen.ts';
import { attempt, type Feature, type Talk, toast } from '../chat/talk.ts';
import type { Taps } from '../chat/taps.ts';
import { bold, lines, paragraphs, type Text } from '../chat/text.ts';
import { showCart } from './cart.ts';

type View = Taps['order'][1];

export const orderCard = (talk: Talk, id: string) => cardOf(talk, `order ${id}`);

async function howToPay(talk: Talk, order: Order) {
  const { t } = talk;
  const { status, transfer, number } = order;
  if (status === 'processing') return t('order.processing');
  if (status !== 'awaiting_payment') return order.ending && t(`common:ending.${order.ending}`);
  const amount = talk.money(order.total, order.currency);
  return paragraphs(
    warning(order.paymentProblem),
    order.preparingPayment && t('order.preparing'),
    transfer && lines(bold(t('order.transfer', { amount, number })), transfer.instructions),
    t('order.payBy', { time: (await shopClock(talk))(order.expiresAt, 'deadline') }),
  );
}

function payRow({ t, money }: Talk, { id, paymentUrl, preparingPayment, transfer, method, methods, ...order }: Order) {
  if (paymentUrl)
    return [primary({ text: t('order.pay', { amount: money(order.total, order.currency) }), url: paymentUrl })];
  if (preparingPayment) return [button(t('order.refresh'), 'order', id, 'card')];
  if (transfer) return [transfer.qr && button(t('order.qr'), 'again', id, 'qr')];
  return [methods.some((other) => other.method === method) && button(t('order.retry'), 'pay', id, method)];
}

function cardRows(talk: Talk, order: Order): Rows {
  const { t } = talk;
  const { id, paid } = order;
  const isOver = order.status === 'done' || order.ending !== null;
  const canSwitch = order.methods.some(({ method }) => method !== order.method);
  return [
    payRow(talk, order),
    [
      canSwitch && button(t('order.switch'), 'order', id, 'methods'),
      order.actions.includes('cancel') && button(t('common:action.cancel'), 'order', id, 'cancel'),
    ],
    [
      paid && button(t('order.documents'), 'again', id, 'documents'),
      paid && order.fulfilment.type === 'digital' && button(t('order.goods'), 'again', id, 'goods'),
    ],
    [button(t('support.write'), 'write', id)],
    [isOver && button(`🔁 ${t('common:orderAgain')}`, 'reorder', id)],
    [appButton(talk, t('app.show'), `?order=${id}`)],
  ];
}

export async function orderScreen(talk: Talk, order: Order, view: View = 'card'): Promise<Screen> {
  const { t } = talk;
  const { id, number, methods } = order;
  const head = lines(bold(t('common:order', { number })), statusLine(talk, order));
  const body = await orderBody(talk, order);
  const screen = (foot: Text | null, buttons: Rows) => ({
    text: paragraphs(head, body, foot),
    buttons,
  });
  if (view === 'cancel' && order.actions.includes('cancel')) {
    const answers = [button(t('order.yesCancel'), 'cancel', id), button(t('order.keep'), 'order', id, 'card')];
    return screen(bold(t('order.confirmCancel')), [answers]);
  }
  if (view === 'methods' && methods.length > 0) {
    const others = methods.filter(({ method, problem }) => method !== order.method && !problem);
    return screen(lines(methodProblems(talk, methods), bold(t('order.chooseMethod'))), [
      ...others.map(({ method }) => [button(methodName(talk, method), 'pay', id, method)]),
      [button(t('back'), 'order', id, 'card')],
    ]);
  }
  return screen(await howToPay(talk, order), cardRows(talk, order));
}

export async function showOrder(talk: Talk, id: string, view: View = 'card') {
  const screen = await orderScreen(talk, await getOrder(talk, id), view);
  await orderCard(talk, id)[view === 'new' ? 'send' : 'show'](screen);
}

async function showOrders(talk: Talk, cursor = 0) {
  const { t } = talk;
  const { items, next } = await read(talk.api.orders.$get({ query: { cursor: cursor ? String(cursor) : undefined } }));
  await show(talk, {
    text: items.length > 0 ? paragraphs(bold(t('orders.title')), t('orders.hint')) : t('orders.empty'),
    buttons: [
      ...items.map((order) => [button(orderLabel(talk, order), 'order', order.id, 'new')]),
      [cursor > 0 && button(t('orders.newest'), 'orders', 0), next && button(t('more'), 'orders', Number(next))],
      [items.length === 0 && toMenu(talk)],
    ],
  });
}

export const order = {
  commands: { orders: (talk) => showOrders(talk) },
  taps: {
    orders: showOrders,
    order: showOrder,
    async pay(talk, id, method) {
      await attempt(talk, talk.api.orders[':id'].method.$put({ param: { id }, json: { method } }));
      await showOrder(talk, id);
    },
    async reorder(talk, id) {
      const { skipped } = await read(talk.api.orders[':id'].again.$post({ param: { id } }));
      if (skipped.length > 0) toast(talk, skipped.map(({ title }) => title).join('\n'), true);
      // As a new message, so that the order keeps its card.
      await showCart({ ...talk, tap: undefined });
    },
    async cancel(talk, id) {
      await attempt(talk, takeStep(talk, id, 'cancel'));
      await showOrder(talk, id);
    },
  },
} satisfies Feature;
