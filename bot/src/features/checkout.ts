import { randomBytes } from 'node:crypto';
import { timeFormatter } from '@tillroll/shared';
import { type Cart, type CartPart, read, type Shop } from '../chat/api.ts';
import { fulfilmentName, itemLines, methodName, methodProblems, totals, warning } from '../chat/bill.ts';
import { button, inRowsOf, primary, type Rows, ticked, toCart } from '../chat/buttons.ts';
import { pickupLine } from '../chat/order-text.ts';
import { getCart, getShop } from '../chat/requests.ts';
import { show } from '../chat/screen.ts';
import { attempt, type Feature, type Talk } from '../chat/talk.ts';
import type { Taps } from '../chat/taps.ts';
import { bold, dotted, italic, lines, paragraphs } from '../chat/text.ts';
import { showCart } from './cart.ts';
import { orderCard, showOrder } from './order.ts';

type Fulfilment = Taps['place'][1];
type Field = Taps['ask'][0];

/** Buttons carry pickup times in minutes, to save room. */
export const minute = 60_000;

const namedZones = ({ zones }: Shop) => zones.filter(({ postcodes }) => !postcodes?.length);
const hasPostcodes = (shop: Shop) => namedZones(shop).length < shop.zones.length;

const fieldsFor = (shop: Shop, type: Fulfilment, { company, taxId }: Cart['choices']): Field[] => [
  ...(type === 'delivery' && hasPostcodes(shop) ? (['postcode'] as const) : []),
  ...(type === 'delivery' ? (['address', 'phone'] as const) : []),
  ...(['coupon', 'note', 'company'] as const),
  ...(company || taxId ? (['taxId'] as const) : []),
];

function receivingRows(talk: Talk, { pickup, zones }: Shop, type: Fulfilment, { pickupAt }: CartPart): Rows {
  if (type === 'digital') return [];
  const ways = (['pickup', 'delivery'] as const).map((way) =>
    button(ticked(fulfilmentName(talk, way), way === type), 'receive', way),
  );
  return [
    pickup && zones.length > 0 ? ways : [],
    [type === 'delivery' && zones.length > 1 && button(talk.t('checkout.zone'), 'zones')],
    [pickupAt !== null && button(`🕒 ${talk.t('common:pickupTime')}`, 'slots', '', 0)],
  ];
}

/** The buttons of one drawing share a key, so any number of taps on them make one order. */
function paymentRows(talk: Talk, { problem, methods, total, pickupAt }: CartPart, type: Fulfilment): Rows {
  const key = randomBytes(9).toString('base64url');
  const at = type === 'pickup' ? [(pickupAt ?? 0) / minute] : [];
  if (problem) return [];
  if (total === 0)
    return [[primary(button(talk.t('checkout.free'), 'place', methods[0]?.method ?? 'cash', type, 0, key, ...at))]];
  return methods.map(({ method, problem }) => {
    const place = (label: string) => button(label, 'place', method, type, total, key, ...at);
    return [problem ? place(`🚫 ${talk.t(`common:method.${method}`)}`) : primary(place(methodName(talk, method)))];
  });
}

function lastWords(talk: Talk, { problem, methods, total }: CartPart) {
  const { t } = talk;
  if (problem) return warning(problem);
  if (total > 0 && methods.length === 0) return warning({ title: t('checkout.noMethod') });
  return lines(methodProblems(talk, methods), total > 0 && t('checkout.choose'), t('checkout.terms'));
}

/** Physical goods are ordered first, and digital ones when only they are left. */
export async function showCheckout(talk: Talk) {
  const { t } = talk;
  const [cart, shop] = await Promise.all([getCart(talk), getShop(talk)]);
  const part = cart.lines.length > 0 ? cart : cart.digital;
  if (!part) return showCart(talk);
  const { choices } = cart;
  const type = part === cart ? choices.fulfilment : 'digital';
  const place = {
    pickup: shop.address,
    delivery: shop.zones.find(({ id }) => id === choices.zone)?.name,
    digital: null,
  };
  const time = timeFormatter(talk.contact.language, shop.timezone);
  const fields = fieldsFor(shop, type, choices);
  await show(talk, {
    text: paragraphs(
      bold(t('checkout.title')),
      itemLines(talk, part),
      totals(talk, part, choices.coupon),
      lines(
        dotted(fulfilmentName(talk, type), place[type]),
        part.pickupAt !== null && pickupLine(talk, time(part.pickupAt, 'slot')),
        part.pickupMoved && warning({ title: t('common:pickupMoved') }),
        ...fields.map((field) => choices[field] && `${t(`field.${field}`)}: ${choices[field]}`),
        warning(part.couponProblem),
      ),
      part === cart && cart.digital && italic(t('cart.twoOrders')),
      lastWords(talk, part),
    ),
    buttons: [
      ...receivingRows(talk, shop, type, part),
      ...inRowsOf(2, [...fields.map((field) => button(t(`field.${field}`), 'ask', field)), toCart(talk)]),
      ...paymentRows(talk, part, type),
    ],
  });
}

async function showZones(talk: Talk) {
  const { t } = talk;
  const [shop, { currency }] = await Promise.all([getShop(talk), getCart(talk)]);
  const sum = (amount: number) => talk.money(amount, currency);
  const offers = shop.zones.map(({ name, fee, minimum, freeFrom }) =>
    dotted(
      bold(name),
      fee > 0 ? sum(fee) : t('common:free'),
      minimum > 0 && t('checkout.minimum', { amount: sum(minimum) }),
      freeFrom !== null && t('checkout.freeFrom', { amount: sum(freeFrom) }),
    ),
  );
  await show(talk, {
    text: paragraphs(t('checkout.zones'), lines(...offers)),
    buttons: [
      ...namedZones(shop).map(({ id, name }) => [button(name, 'zone', id)]),
      [hasPostcodes(shop) && button(t('checkout.byPostcode'), 'ask', 'postcode')],
      [button(t('back'), 'checkout')],
    ],
  });
}

export const checkout = {
  taps: {
    checkout: showCheckout,
    zones: showZones,
    async receive(talk, fulfilment) {
      const { choices } = await read(talk.api.cart.$patch({ json: { fulfilment } }));
      await (choices.fulfilment === 'delivery' && choices.zone === null ? showZones : showCheckout)(talk);
    },
    async zone(talk, zone) {
      await talk.api.cart.$patch({ json: { zone } });
      await showCheckout(talk);
    },
    async place(talk, method, type, expectedTotal, key, ...[minutes]) {
      const at = minutes ? minutes * minute : null;
      const request = { json: { method, fulfilment: { type, at }, expectedTotal }, header: { 'idempotency-key': key } };
      const placed = await attempt(talk, read(talk.api.orders.$post(request)));
      if (!placed) return showCheckout(talk);
      const repeated = await orderCard(talk, placed.id).isKnown();
      await showOrder(talk, placed.id);
      if (!repeated && (await getCart(talk)).digital) await showCheckout({ ...talk, tap: undefined });
    },
  },
} satisfies Feature;
