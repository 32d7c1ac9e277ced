import { isProblem, Problem } from '../../chat/api.ts';
import { button } from '../../chat/buttons.ts';
import { openQuestion } from '../../chat/question.ts';
import { can } from '../../chat/requests.ts';
import { remove, send, show } from '../../chat/screen.ts';
import type { Feature, Talk } from '../../chat/talk.ts';
import { holdsKey } from './payments.ts';
import { readSettings, showChecklist, showStep, startSetup } from './screens.ts';
import { type StepName, stepAfter, steps } from './steps.ts';

const isStep = (name: string): name is StepName => Object.hasOwn(steps, name);

async function chooseCurrency(talk: Talk, currency: string, relabel = false) {
  const { t } = talk;
  try {
    await talk.api.staff.currency.$put({ json: { currency, relabel } });
  } catch (error) {
    if (!isProblem(error, 'currency_in_use')) throw error;
    const yes = button(t('setup.relabel', { currency }), 'relabel', currency);
    return show(talk, { text: `⚠️ ${error.title}`, buttons: [[yes], [button(t('back'), 'setup', 'currency')]] });
  }
  return showStep(talk, stepAfter('currency'));
}

async function save(talk: Talk, name: StepName, typed: string) {
  if (name === 'currency') return chooseCurrency(talk, typed.toUpperCase());
  const json = steps[name].read?.(typed, await readSettings(talk), talk.contact.language);
  if (!json) return showStep(talk, name, talk.t('setup.unread'));
  await talk.api.staff.settings.$patch({ json });
  return showStep(talk, stepAfter(name));
}

/** An answer that will not do leaves its question open. */
const answer = (talk: Talk, name: StepName, typed: string) =>
  save(talk, name, typed).catch((error) => {
    if (!(error instanceof Problem)) throw error;
    return showStep(talk, name, error.code === 'invalid_request' ? talk.t('setup.unread') : error.title);
  });

/**
 * Takes a message out of the chat if it holds a key or was meant to, before anything can store or repeat it. Returns
 * whether it did. Only a key that the payment steps asked for is saved.
 */
export async function takeKey(talk: Talk, message: number | undefined, typed: string) {
  if (talk.contact.role === 'customer') return false;
  const [topic, step] = (await openQuestion(talk)) ?? [];
  const asked = topic === 'setup' && (step === 'keys' || (step === 'payments' && holdsKey(typed)));
  if (!(holdsKey(typed) || (asked && !typed.startsWith('/')))) return false;
  if (!(await can(talk, 'own'))) return false;
  if (message) await remove(talk, message);
  const buttons = [[button(talk.t('setup.titles.keys'), 'setup', 'keys')]];
  await (asked ? answer(talk, 'keys', typed) : send(talk, { text: talk.t('setup.strayKey'), buttons }));
  return true;
}

export const setup = {
  commands: { setup: startSetup },
  answers: { setup: (talk, typed, name = '') => (isStep(name) ? answer(talk, name, typed) : showChecklist(talk)) },
  taps: {
    checklist: showChecklist,
    setup: (talk, name) => showStep(talk, name),
    answer,
    relabel: (talk, currency) => chooseCurrency(talk, currency, true),
    async switch(talk, name, on) {
      await talk.api.staff.settings.$patch({ json: { [name]: on === 1 } });
      await showStep(talk, name === 'pickup' ? 'receiving' : 'payments');
    },
    async unzone(talk, id) {
      const zones = (await readSettings(talk)).zones.filter((zone) => zone.id !== id);
      await talk.api.staff.settings.$patch({ json: { zones } });
      await showStep(talk, 'receiving');
    },
  },
} satisfies Feature;
