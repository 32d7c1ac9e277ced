import type { InferResponseType } from 'hono/client';
import { read } from '../chat/api.ts';
import { button, primary } from '../chat/buttons.ts';
import { type Screen, send, show } from '../chat/screen.ts';
import { attempt, type Feature, type Talk } from '../chat/talk.ts';
import { bold, code, lines, paragraphs } from '../chat/text.ts';

type Review = NonNullable<InferResponseType<Talk['api']['staff']['restore']['$get']>['review']>;
type Step = Review['steps'][number];

async function healthScreen({ api, t }: Talk): Promise<Screen> {
  const { summary, concerns, problems } = await read(api.staff.backups.$get());
  return {
    text: paragraphs(
      lines(bold(t('backups.title')), summary),
      ...concerns.map(({ title, text }) => lines(bold(`⚠️ ${title}`), text)),
      ...problems.map((problem) => code(problem)),
    ),
  };
}

const overview = ({ t }: Talk, { title, notes, steps }: Review): Screen => ({
  text: paragraphs(bold(`⏸ ${title}`), ...notes),
  buttons: [
    ...steps.map(({ step, done, title }) => [button(`${done ? '✅' : '▫️'} ${title}`, 'restoreStep', step, 'show')]),
    [steps.every(({ done }) => done) && primary(button(t('backups.finish'), 'restoreDone'))],
  ],
});

const stepScreen = ({ t }: Talk, { step, title, text, lines: found, remedy }: Step): Screen => ({
  text: paragraphs(bold(title), text, found.length > 0 && lines(...found.map(({ text }) => `• ${text}`))),
  buttons: [
    ...found.map(({ text, member }) => [
      member && button(t('backups.remove', { name: text }), 'dismissMember', member),
    ]),
    [remedy && button(remedy, 'restoreStep', step, 'remedy')],
    [step === 'payments' && button(t('common:attention.title'), 'attention')],
    [step === 'orders' && button(t('commands.queue'), 'queue', 0)],
    [primary(button(t('backups.confirm'), 'restoreStep', step, 'confirm'))],
    [button(t('back'), 'backups')],
  ],
});

/** The review of a restore while there is one, and otherwise how backups stand. */
async function screenOf(talk: Talk, wanted?: Step['step']) {
  const { review } = await read(talk.api.staff.restore.$get());
  if (!review) return healthScreen(talk);
  const step = review.steps.find(({ step }) => step === wanted);
  return step ? stepScreen(talk, step) : overview(talk, review);
}

const showBackups = async (talk: Talk) => show(talk, await screenOf(talk));

export const backups = {
  commands: { backups: showBackups },
  taps: {
    backups: showBackups,
    async restoreStep(talk, step, action) {
      if (action !== 'show')
        await attempt(talk, talk.api.staff.restore[':step'][':action'].$post({ param: { step, action } }));
      await show(talk, await screenOf(talk, action === 'confirm' ? undefined : step));
    },
    async dismissMember(talk, id) {
      await attempt(talk, talk.api.staff.people[':id'].role.$put({ param: { id }, json: { role: 'customer' } }));
      await show(talk, await screenOf(talk, 'staff'));
    },
    async restoreDone(talk) {
      const finished = await attempt(talk, talk.api.staff.restore.finish.$post());
      await show(talk, finished ? { text: talk.t('backups.finished') } : await screenOf(talk));
    },
  },
  notices: { backups: async (talk) => send(talk, await screenOf(talk)) },
} satisfies Feature;
