import { Problem } from '../chat/api.ts';
import { button } from '../chat/buttons.ts';
import { ask, dropQuestion } from '../chat/question.ts';
import { getCart } from '../chat/requests.ts';
import { send, show } from '../chat/screen.ts';
import type { Feature, Talk } from '../chat/talk.ts';
import { code, lines, paragraphs, words } from '../chat/text.ts';
import { showCheckout } from './checkout.ts';

/** Why the shop refused a typed answer, and what to do about it. */
export function typeAgain({ t }: Talk, { code, title }: Problem) {
  return lines(`⚠️ ${code === 'invalid_request' ? t('question.unfit') : title}`, t('question.again'));
}

/** An answer that the shop refuses leaves the question open. */
async function answer(talk: Talk, typed: string, field: string) {
  const { t } = talk;
  try {
    await talk.api.cart.$patch({ json: { [field]: typed } });
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return send(talk, { text: typeAgain(talk, error), buttons: [[button(t('back'), 'checkout')]] });
  }
  await showCheckout(talk);
  // Closed last, so that an update which is applied again is still read as the answer.
  return dropQuestion(talk);
}

/** The details of an order that are typed, such as its address. */
export const checkoutFields = {
  answers: { cart: answer },
  taps: {
    async ask(talk, field) {
      const { t } = talk;
      const current = (await getCart(talk)).choices[field];
      await ask(talk, 'cart', field);
      await show(talk, {
        text: paragraphs(t(`question.${field}`), current && words(t('question.now'), code(current))),
        buttons: [[button(t('back'), 'checkout'), current && button(t('question.clear'), 'clear', field)]],
      });
    },
    async clear(talk, field) {
      await talk.api.cart.$patch({ json: { [field]: null } });
      await showCheckout(talk);
    },
  },
} satisfies Feature;
