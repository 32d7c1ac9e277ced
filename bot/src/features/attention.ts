import { type AttentionItem, read } from '../chat/api.ts';
import { appButton, button, grid } from '../chat/buttons.ts';
import { shopClock } from '../chat/clock.ts';
import { type Screen, send, show } from '../chat/screen.ts';
import { attempt, type Feature, type Talk, toast } from '../chat/talk.ts';
import { bold, code, dotted, lines, paragraphs } from '../chat/text.ts';

/** As many as can be sent without a pause. */
const mostAtOnce = 5;

const openItems = async ({ api }: Talk, id?: number) =>
  (await read(api.staff.attention.$get({ query: { id: id?.toString() } }))).items;

async function describe(talk: Talk, { kind, number, amount = 0, currency, detail, dueBy }: AttentionItem) {
  const { t } = talk;
  const about = number !== null && t('common:order', { number });
  return paragraphs(
    dotted(bold(`⚠️ ${t('common:attention.title')}`), about),
    lines(
      t(`common:attention.kind.${kind}`, { amount: currency && talk.money(amount, currency) }),
      dueBy ? t('staff.dueBy', { time: (await shopClock(talk))(dueBy, 'deadline') }) : null,
      detail && code(detail),
    ),
  );
}

async function itemScreen(talk: Talk, item: AttentionItem): Promise<Screen> {
  const { t } = talk;
  const { id, order, actions } = item;
  return {
    text: await describe(talk, item),
    buttons: [
      ...grid(actions.map((action) => button(t(`common:attention.action.${action}`), 'settle', id, action))),
      [order && button(t('order.open'), 'ticket', order, 'new')],
      [order && appButton(talk, t('app.show'), `?order=${order}`)],
    ],
  };
}

async function sendItems(talk: Talk, id?: number) {
  const items = await openItems(talk, id);
  if (items.length === 0) toast(talk, talk.t('staff.allSettled'));
  for (const item of items.slice(0, mostAtOnce)) await send(talk, await itemScreen(talk, item));
}

export const attention = {
  taps: {
    attention: (talk) => sendItems(talk),
    async settle(talk, id, action) {
      const [item] = await openItems(talk, id);
      const param = { id: String(id), action };
      if (item && !(await attempt(talk, talk.api.staff.attention[':id'][':action'].$post({ param })))) return;
      await show(talk, { text: paragraphs(item && (await describe(talk, item)), talk.t('staff.settled')) });
    },
  },
  notices: { attention: (talk, { item }) => sendItems(talk, item) },
} satisfies Feature;
