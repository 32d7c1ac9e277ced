import { byDay, dayOf, timeFormatter } from '@tillroll/shared';
import { read } from '../chat/api.ts';
import { button, grid, inRowsOf, paged, ticked } from '../chat/buttons.ts';
import { getCart, getShop } from '../chat/requests.ts';
import { show } from '../chat/screen.ts';
import type { Feature, Talk } from '../chat/talk.ts';
import { bold, paragraphs } from '../chat/text.ts';
import { minute, showCheckout } from './checkout.ts';

/** One day's free pickup times, with the other days under them. */
async function showSlots(talk: Talk, wanted: string, page: number) {
  const { t, api } = talk;
  const [{ slots }, { timezone }, { pickupAt }] = await Promise.all([
    read(api.schedule.$get()),
    getShop(talk),
    getCart(talk),
  ]);
  const days = byDay(slots, timezone);
  const open = days.find(({ day }) => day === (wanted || dayOf(pickupAt ?? 0, timezone))) ?? days[0];
  if (!open) return showCheckout(talk);
  const time = timeFormatter(talk.contact.language, timezone);
  const { shown, arrows } = paged(open.times, page, (label, to) => button(label, 'slots', open.day, to));
  const others = days.filter((other) => other !== open);
  await show(talk, {
    text: paragraphs(t('checkout.slots'), bold(time(open.first, 'day'))),
    buttons: [
      ...inRowsOf(
        3,
        shown.map((at) => button(ticked(time(at, 'clock'), at === pickupAt), 'slot', at / minute)),
      ),
      arrows,
      ...grid(others.map(({ day, first }) => button(`📅 ${time(first, 'day')}`, 'slots', day, 0))),
      [button(t('back'), 'checkout')],
    ],
  });
}

export const slots = {
  taps: {
    slots: showSlots,
    async slot(talk, minutes) {
      await talk.api.cart.$patch({ json: { slot: minutes * minute } });
      await showCheckout(talk);
    },
  },
} satisfies Feature;
