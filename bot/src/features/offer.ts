import { read } from '../chat/api.ts';
import { itemLines, methodName, totals } from '../chat/bill.ts';
import { button, primary } from '../chat/buttons.ts';
import { shopClock } from '../chat/clock.ts';
import { send } from '../chat/screen.ts';
import type { Feature } from '../chat/talk.ts';
import { bold, lines, paragraphs } from '../chat/text.ts';
import { showOrder } from './order.ts';

export const offer = {
  taps: {
    async take(talk, id, method) {
      const request = { param: { id }, json: { method }, header: { 'idempotency-key': talk.cause } };
      const order = await read(talk.api.offers[':id'].order.$post(request));
      // The offer keeps its buttons, as it can be taken again if this order ends unpaid.
      await showOrder(talk, order.id, 'new');
    },
  },
  notices: {
    async offer(talk, { offer: id }) {
      const { t, api } = talk;
      const [bill, clock] = await Promise.all([read(api.offers[':id'].$get({ param: { id } })), shopClock(talk)]);
      const time = clock(bill.expiresAt);
      const last = bill.methods.length > 0 ? lines(t('checkout.choose'), t('checkout.terms')) : t('checkout.noMethod');
      await send(talk, {
        text: paragraphs(
          lines(bold(t('offer.title')), t('offer.until', { time })),
          itemLines(talk, bill),
          totals(talk, bill, null),
          last,
        ),
        buttons: bill.methods.map((method) => [primary(button(methodName(talk, method), 'take', id, method))]),
      });
    },
  },
} satisfies Feature;
