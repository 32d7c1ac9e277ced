import type { OrderSummary } from './api.ts';
import { fulfilmentName, itemLines, methodName, totals } from './bill.ts';
import { shopClock } from './clock.ts';
import type { Talk } from './talk.ts';
import { bold, code, dotted, lines, paragraphs, words } from './text.ts';

export const statusIcons = {
  ...{ awaiting_payment: '🕓', processing: '⏳', confirmed: '✅', preparing: '👌', ready: '🛍', shipped: '🚚' },
  ...{ done: '🎉', expired: '⌛', cancelled: '✖️' },
};

export const statusLine = ({ t }: Talk, { status }: OrderSummary) =>
  `${statusIcons[status]} ${t(`common:status.${status}`)}`;

/** One order in a list, short enough for a button. */
export const orderLabel = (talk: Talk, order: OrderSummary) =>
  dotted(
    talk.t('orders.number', { number: order.number }),
    talk.money(order.total, order.currency),
    statusLine(talk, order),
  ).text;

export const pickupLine = ({ t }: Talk, time: string) => words(`🕒 ${t('common:pickupTime')}:`, bold(time));

/** What was ordered, where it goes and how it is paid: the same for its customer and for staff. */
export async function orderBody(talk: Talk, order: OrderSummary & { refunded: number }) {
  const { t } = talk;
  const { type, at, zone, address, postcode, phone, tracking } = order.fulfilment;
  const paid = order.test ? bold(t('common:test')) : t(order.paid ? 'common:paid' : 'common:unpaid');
  return paragraphs(
    itemLines(talk, order),
    lines(
      totals(talk, order, order.coupon),
      order.refunded > 0 && `${t('common:refunded')}: ${talk.money(order.refunded, order.currency)}`,
    ),
    lines(
      order.total > 0 && dotted(methodName(talk, order.method), paid),
      dotted(fulfilmentName(talk, type), zone),
      at !== null && pickupLine(talk, (await shopClock(talk))(at, 'slot')),
      address && `${t('field.address')}: ${address}`,
      postcode && `${t('field.postcode')}: ${postcode}`,
      phone && `${t('field.phone')}: ${phone}`,
      order.note && `${t('field.note')}: ${order.note}`,
      tracking && words(t('order.tracking'), code(tracking)),
    ),
  );
}
