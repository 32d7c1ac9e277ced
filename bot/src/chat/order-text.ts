import { type OrderSummary, read } from './api.ts';
import { fulfilmentName, itemLines, methodName, totals } from './bill.ts';
import type { Talk } from './talk.ts';
import { bold, code, dotted, lines, paragraphs, words } from './text.ts';

export const statusIcons = {
  ...{ awaiting_payment: '🕓', processing: '⏳', confirmed: '✅', preparing: '👌', ready: '🛍', shipped: '🚚' },
  ...{ done: '🎉', expired: '⌛', cancelled: '✖️' },
};

export const getOrder = ({ api }: Talk, id: string) => read(api.orders[':id'].$get({ param: { id } }));

export const takeStep = ({ api }: Talk, id: string, step: 'accept' | 'ready' | 'ship' | 'done' | 'cancel') =>
  api.orders[':id'].steps.$post({ param: { id }, json: { step } });

export const statusLine = ({ t }: Talk, { status }: OrderSummary) =>
  `${statusIcons[status]} ${t(`common:status.${status}`)}`;

/** One order in a list, short enough for a button. */
export const orderLabel = (talk: Talk, order: OrderSummary) =>
  dotted(
    talk.t('orders.number', { number: order.number }),
    talk.money(order.total, order.currency),
    statusLine(talk, order),
  ).text;

/** What was ordered, where it goes and how it is paid: the same for its customer and for staff. */
export function orderBody(talk: Talk, order: OrderSummary & { refunded: number }) {
  const { t } = talk;
  const { type, zone, address, phone, tracking } = order.fulfilment;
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
      address && `${t('field.address')}: ${address}`,
      phone && `${t('field.phone')}: ${phone}`,
      order.note && `${t('field.note')}: ${order.note}`,
      tracking && words(t('order.tracking'), code(tracking)),
    ),
  );
}

/** A moment on the shop's clock. The zone is named, since the reader may be in another. */
export async function shopTime({ api, contact }: Talk, at: number) {
  const { timezone: timeZone } = await read(api.shop.$get());
  const parts = { day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit', timeZoneName: 'short' } as const;
  return new Intl.DateTimeFormat(contact.language, { ...parts, timeZone }).format(at);
}
