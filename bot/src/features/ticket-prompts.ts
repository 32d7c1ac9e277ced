import { type Order, read } from '../chat/api.ts';
import { methodName } from '../chat/bill.ts';
import { button, primary, type Rows } from '../chat/buttons.ts';
import { ask } from '../chat/question.ts';
import type { Talk } from '../chat/talk.ts';
import type { Taps } from '../chat/taps.ts';

export const byHand = ['cash', 'transfer'] as const;

/** Whether the reader may end a paid order that is still open by refunding it. Not offered in the staff group. */
export async function mayRefund({ api, contact }: Talk, { id, paid, held, actions }: Order) {
  if (contact.inGroup || !paid || !(held || actions.includes('done')) || actions.includes('cancel')) return false;
  return (await read(api.staff.orders[':id'].ledger.$get({ param: { id } }))).mayRefund === 'all';
}

/** What a ticket asks before an action that cannot be taken back, if it asks anything. */
export async function prompt(
  talk: Talk,
  order: Order,
  view: Taps['ticket'][1],
): Promise<{ question: string; buttons: Rows } | undefined> {
  const { t } = talk;
  const { id, actions, total, currency } = order;
  const back = (label: string) => button(label, 'ticket', id, 'card');
  if (view === 'cancel' && actions.includes(view)) {
    const buttons = [[button(t('order.yesCancel'), 'step', id, 'cancel'), back(t('order.keep'))]];
    return { question: t('order.confirmCancel'), buttons };
  }
  if (view === 'ship' && actions.includes(view)) {
    await ask(talk, 'tracking', id);
    const buttons = [[primary(button(t('staff.noTracking'), 'step', id, 'ship'))], [back(t('back'))]];
    return { question: t('staff.askTracking'), buttons };
  }
  if (view === 'refund' && (await mayRefund(talk, order))) {
    const { refundable, refundsByHand } = await read(talk.api.staff.orders[':id'].ledger.$get({ param: { id } }));
    const answers = (['restock', 'only'] as const).map((how) => [button(t(`staff.refund.${how}`), 'refund', id, how)]);
    return {
      question: t(`staff.refund.${refundsByHand ? 'byHand' : 'confirm'}`, { amount: talk.money(refundable, currency) }),
      buttons: [...answers, [back(t('order.keep'))]],
    };
  }
  if (view !== 'collect' || !actions.includes(view)) return undefined;
  const ways = byHand.map((method) => [button(methodName(talk, method), 'collect', id, method)]);
  return {
    question: t('staff.howPaid', { amount: talk.money(total, currency) }),
    buttons: [...ways, [back(t('back'))]],
  };
}
