import type { Order } from '../chat/api.ts';
import { button } from '../chat/buttons.ts';
import { statusIcons } from '../chat/order-text.ts';
import { getOrder } from '../chat/requests.ts';
import { send } from '../chat/screen.ts';
import type { Feature, NoticeOf, Talk } from '../chat/talk.ts';
import { code, lines, type Text, words } from '../chat/text.ts';
import { sendQr } from './files.ts';
import { orderCard, orderScreen } from './order.ts';

/** Brings the order's card up to date, and says what happened in a message of its own, since an edit is silent. */
async function announce(talk: Talk, id: string, word: (order: Order) => Text) {
  const order = await getOrder(talk, id);
  await orderCard(talk, id).redraw(await orderScreen(talk, order));
  await send(talk, { text: word(order), buttons: [[button(talk.t('order.open'), 'order', id, 'new')]] });
}

const isStatus = (status: string): status is Order['status'] => Object.hasOwn(statusIcons, status);

/** The order may have moved on since, and each step still gets its own words. */
function statusNews({ t, money }: Talk, order: Order, reached: string) {
  const { number, paid, ending, fulfilment } = order;
  const status = isStatus(reached) ? reached : order.status;
  const toPay = !paid && ['confirmed', 'ready', 'shipped'].includes(status);
  return lines(
    t(`news.${status}`, { number }),
    toPay && t('news.payOnHandover', { amount: money(order.total, order.currency) }),
    status === 'shipped' && fulfilment.tracking && words(t('order.tracking'), code(fulfilment.tracking)),
    status === order.status && ending && ending !== 'cancelled' && t(`common:ending.${ending}`),
  );
}

const refund = (talk: Talk, { key, order, amount, currency }: NoticeOf<'refunded' | 'refund_failed'>) =>
  announce(talk, order, ({ number }) => talk.t(`news.${key}`, { number, amount: talk.money(amount, currency) }));

export const surplusNews = ({ t, money }: Talk, notice: NoticeOf<'surplus' | 'staff_surplus'>, { number }: Order) =>
  t(`news.${notice.key}`, {
    number,
    amount: money(notice.amount, notice.currency),
    why: t(`common:surplus.${notice.why}`),
  });

/** What a customer is told about their orders. */
export const news = {
  notices: {
    async payable(talk, { order: id }) {
      const order = await getOrder(talk, id);
      const [card, screen] = [orderCard(talk, id), await orderScreen(talk, order)];
      if (!(await card.redraw(screen)) && order.status === 'awaiting_payment') await card.send(screen);
      await sendQr(talk, order);
    },
    paid: (talk, { order }) =>
      announce(talk, order, ({ number, total, currency }) =>
        talk.t(total > 0 ? 'news.paid' : 'news.confirmed', { number, amount: talk.money(total, currency) }),
      ),
    status: (talk, { order, status }) => announce(talk, order, (now) => statusNews(talk, now, status)),
    refunded: refund,
    refund_failed: refund,
    surplus: (talk, notice) => announce(talk, notice.order, (order) => surplusNews(talk, notice, order)),
  },
} satisfies Feature;
