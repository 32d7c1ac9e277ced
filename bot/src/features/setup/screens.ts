import { read } from '../../chat/api.ts';
import { button, grid, primary } from '../../chat/buttons.ts';
import { ask, dropQuestion } from '../../chat/question.ts';
import { show } from '../../chat/screen.ts';
import type { Talk } from '../../chat/talk.ts';
import { bold, dotted, lines, paragraphs } from '../../chat/text.ts';
import { type StepName, stepAfter, steps, tour } from './steps.ts';

export const readSettings = ({ api }: Talk) => read(api.staff.settings.$get());

export async function showChecklist(talk: Talk) {
  const { t } = talk;
  const { ready, steps: all } = await read(talk.api.staff.checklist.$get());
  const marked = all.map(({ step, done, required }) => {
    return `${done ? '✅' : required ? '❗' : '⬜'} ${t(`setup.checklist.${step}`)}`;
  });
  await show(talk, {
    text: paragraphs(
      bold(t('setup.title')),
      t(ready ? 'setup.ready' : 'setup.notReady'),
      lines(...marked),
      t('setup.rest'),
    ),
    buttons: grid(tour.map((name) => button(t(`setup.titles.${name}`), 'setup', name))),
  });
  await dropQuestion(talk);
}

/** Asks one question, with why the last answer would not do. After the last step comes the checklist. */
export async function showStep(talk: Talk, name: StepName | undefined, problem?: string) {
  if (!name) return showChecklist(talk);
  const { t } = talk;
  const { now, buttons = [] } = steps[name].draw(talk, await readSettings(talk));
  const [place, next] = [tour.indexOf(name) + 1, stepAfter(name)];
  const onward = next
    ? button(t(place ? 'setup.next' : 'back'), 'setup', next)
    : primary(button(t('setup.finish'), 'checklist'));
  await show(talk, {
    text: paragraphs(
      problem && `⚠️ ${problem}`,
      lines(dotted(bold(t(`setup.titles.${name}`)), place > 0 && `${place}/${tour.length}`), t(`setup.ask.${name}`)),
      now && lines(bold(t('setup.now')), now),
    ),
    buttons: [...buttons, [next && button(t('setup.list'), 'checklist'), onward]],
  });
  // Opened last, so that an update which is applied again is still read as the answer to the step before.
  await ask(talk, 'setup', name);
}

/** A shop with no currency is new, and its owner is led from the first question. */
export async function startSetup(talk: Talk) {
  const { currency } = await readSettings(talk);
  return showStep(talk, currency === null ? 'name' : undefined);
}
