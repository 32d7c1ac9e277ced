import { formatCount, isolate } from '@tillroll/shared';
import type { CartPart, OrderSummary } from './api.ts';
import type { Talk } from './talk.ts';
import { bold, dotted, italic, lines, words } from './text.ts';

type Bill = Pick<
  CartPart | OrderSummary,
  'lines' | 'subtotal' | 'discount' | 'delivery' | 'tax' | 'taxIncluded' | 'total' | 'currency'
>;

export const warning = (problem: { title: string } | null | undefined) => problem && `⚠️ ${problem.title}`;

export const itemLine = ({ money, contact }: Talk, line: Bill['lines'][number], currency: string) =>
  lines(
    dotted(
      words(`${formatCount(line.quantity, contact.language)} ×`, bold(isolate(line.title, contact.language))),
      money(line.subtotal, currency),
    ),
    line.detail && italic(line.detail),
  );

export const itemLines = (talk: Talk, bill: Bill) =>
  lines(...bill.lines.map((line) => itemLine(talk, line, bill.currency)));

/** From the goods to the total, with only the rows that say something. */
export function totals({ t, money }: Talk, bill: Bill, coupon: string | null) {
  const { subtotal, discount, delivery, tax, taxIncluded, total, currency } = bill;
  const sum = (amount: number) => money(amount, currency);
  return lines(
    (subtotal !== total || discount > 0) && `${t('common:subtotal')}: ${sum(subtotal)}`,
    discount > 0 && `${t('common:discount')}${coupon ? ` (${coupon})` : ''}: −${sum(discount)}`,
    delivery && `${t('common:fulfilment.delivery')}: ${delivery.fee > 0 ? sum(delivery.fee) : t('common:free')}`,
    tax > 0 && !taxIncluded && `${t('common:taxAdded')}: ${sum(tax)}`,
    bold(`${t('common:total')}: ${sum(total)}`),
    tax > 0 && taxIncluded && italic(`${t('common:taxIncluded')}: ${sum(tax)}`),
  );
}

const icons = {
  ...{ stripe: '💳', telegram: '💳', stars: '⭐', cash: '💵', transfer: '🏦' },
  ...{ pickup: '🏪', delivery: '🚚', counter: '🧾', digital: '🎁' },
};

export const methodName = ({ t }: Talk, method: OrderSummary['method']) =>
  `${icons[method]} ${t(`common:method.${method}`)}`;

export const fulfilmentName = ({ t }: Talk, type: OrderSummary['fulfilment']['type']) =>
  `${icons[type]} ${t(`common:fulfilment.${type}`)}`;

/** Why some of the ways to pay cannot be used. */
export const methodProblems = ({ t }: Talk, methods: CartPart['methods']) =>
  lines(...methods.map(({ method, problem }) => problem && `🚫 ${t(`common:method.${method}`)}: ${problem.title}`));
