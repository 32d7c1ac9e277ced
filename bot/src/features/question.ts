import { Problem, read } from '../chat/api.ts';
import { button } from '../chat/buttons.ts';
import { send, show } from '../chat/screen.ts';
import type { Feature, Talk } from '../chat/talk.ts';
import type { Taps } from '../chat/taps.ts';
import { code, lines, paragraphs, words } from '../chat/text.ts';
import { showCheckout } from './checkout.ts';

type Field = Taps['ask'][0];

const setQuestion = ({ api }: Talk, question: Field | null) => api.me.question.$put({ json: { question } });

export const openQuestion = async ({ api }: Talk) => (await read(api.me.question.$get())).question;

/** Whoever taps or gives a command has moved on, and what they type next is no answer. */
export async function closeQuestion(talk: Talk) {
  if (await openQuestion(talk)) await setQuestion(talk, null);
}

/** An answer that the shop refuses leaves the question open. */
export async function answer(talk: Talk, field: Field, typed: string) {
  const { t } = talk;
  try {
    await talk.api.cart.$patch({ json: { [field]: typed } });
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const why = error.code === 'invalid_request' ? t('question.unfit') : error.title;
    return send(talk, { text: lines(`⚠️ ${why}`, t('question.again')), buttons: [[button(t('back'), 'checkout')]] });
  }
  await showCheckout(talk);
  // Closed last, so that an update which is applied again is still read as the answer.
  return setQuestion(talk, null);
}

export const question = {
  taps: {
    async ask(talk, field) {
      const { t } = talk;
      const current = (await read(talk.api.cart.$get())).choices[field];
      await setQuestion(talk, field);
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
