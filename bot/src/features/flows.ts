import { isProblem, nothingIf, read } from '../chat/api.ts';
import { button, grid, primary, type Rows, toCart } from '../chat/buttons.ts';
import { ask, dropQuestion, openQuestion } from '../chat/question.ts';
import { getShop } from '../chat/requests.ts';
import { send, show } from '../chat/screen.ts';
import { attempt, type Feature, type Talk } from '../chat/talk.ts';
import { bold, italic, paragraphs, words } from '../chat/text.ts';
import { askAssistant } from './assistant.ts';

const messageApi = ({ api }: Talk) => api.me['flow-messages'][':id'];

/** Nothing if it has been cleared out, or erased with its customer. */
const getMessage = (talk: Talk, id: number) =>
  read(messageApi(talk).$get({ param: { id: String(id) } })).catch(nothingIf('not_found'));

type Message = NonNullable<Awaited<ReturnType<typeof getMessage>>>;
type Question = NonNullable<Message['question']>;

const postAnswer = (talk: Talk, id: number, json: { choice?: number; typed?: string }) =>
  messageApi(talk).answer.$post({ param: { id: String(id) }, json, header: { 'idempotency-key': talk.cause } });

async function hintFor(talk: Talk, { kind, min, max }: Question) {
  const { t } = talk;
  if (kind === 'choice') return undefined;
  const currency = kind === 'amount' && (await getShop(talk)).currency;
  const bound = (value: number) => (currency ? talk.money(value, currency) : String(value));
  return [
    t(`flow.type.${kind}`, { currency }),
    min !== undefined && t('flow.atLeast', { least: bound(min) }),
    max !== undefined && t('flow.atMost', { most: bound(max) }),
  ]
    .filter(Boolean)
    .join(' ');
}

function buttonsFor(talk: Talk, id: number, { question, button: screen }: Message): Rows {
  const { t } = talk;
  if (question?.kind === 'choice')
    return grid(question.choices.map((label, place) => button(label, 'choose', id, place)));
  if (question) return [[button(t('flow.answer'), 'type', id)]];
  if (screen === 'cart') return [[primary(toCart(talk))]];
  return [[screen && primary(button(t(screen === 'menu' ? 'menu.button' : 'orders.title'), screen, 0))]];
}

/** Runs the command of an owner's flow. Returns false if this person has none of that name. */
export async function runFlowCommand({ api, cause }: Talk, command: string) {
  const { items } = await read(api.me.commands.$get());
  if (!items.some((item) => item.command === command)) return false;
  await api.me.commands[':command'].$post({ param: { command }, header: { 'idempotency-key': cause } });
  return true;
}

export async function answerFlow(talk: Talk, typed: string, about: string) {
  const id = Number(about);
  // Closed first, or this could close the flow's next question.
  await dropQuestion(talk);
  const { question, to } = (await getMessage(talk, id)) ?? {};
  if (!question) return send(talk, { text: talk.t('errors:flow_question_closed') });
  try {
    await postAnswer(talk, id, { typed });
  } catch (error) {
    if (!isProblem(error, 'flow_answer_unfit', 'invalid_request')) throw error;
    await ask(talk, 'flow', about);
    return send(talk, { text: words(`⚠️ ${talk.t('errors:flow_answer_unfit')}`, await hintFor(talk, question)) });
  }
  if (to !== 'customer') await send(talk, { text: `✓ ${talk.t('flow.answered')}`, silent: true });
}

export const flows = {
  answers: {
    // Days after a question has run out, what somebody types is no answer to it.
    flow: async (talk, typed, id = '') =>
      (await getMessage(talk, Number(id)))?.question?.open
        ? answerFlow(talk, typed, id)
        : dropQuestion(talk).then(() => askAssistant(talk, typed)),
  },
  taps: {
    async choose(talk, id, choice) {
      const taken = await attempt(talk, postAnswer(talk, id, { choice }));
      const message = await getMessage(talk, id);
      if (!message) return;
      const chosen = taken && bold(`✓ ${message.question?.choices[choice]}`);
      if (taken || !message.question?.open) await show(talk, { text: paragraphs(message.text, chosen) });
    },
    async type(talk, id) {
      const { question } = (await getMessage(talk, id)) ?? {};
      if (question?.open) await ask(talk, 'flow', String(id));
      const hint = question?.open && (await hintFor(talk, question));
      await send(talk, { text: hint || talk.t('errors:flow_question_closed'), replyTo: talk.tap?.message });
    },
  },
  notices: {
    async flow_message(talk, { message: id }) {
      const message = await getMessage(talk, id);
      if (!message || message.question?.open === false) return;
      const { question, to, text } = message;
      // It takes over neither another question, such as checkout's, nor the typing of every member of staff.
      const listens =
        question &&
        question.kind !== 'choice' &&
        to === 'customer' &&
        ['flow', undefined].includes((await openQuestion(talk))?.[0]);
      if (listens) await ask(talk, 'flow', String(id));
      const hint = listens && (await hintFor(talk, question));
      await send(talk, { text: paragraphs(text, hint && italic(hint)), buttons: buttonsFor(talk, id, message) });
    },
  },
} satisfies Feature;
