import { type Approval, nothingIf, read } from '../chat/api.ts';
import { button, primary } from '../chat/buttons.ts';
import { shopClock } from '../chat/clock.ts';
import { type Screen, send, show } from '../chat/screen.ts';
import { attempt, type Feature, type Talk } from '../chat/talk.ts';
import { bold, dotted, italic, lines, paragraphs, split, styled, words } from '../chat/text.ts';

/** A message can hold 4,096 characters, and no value may be cut from what is being approved. */
const longestPart = 4000;

const getApproval = ({ api }: Talk, hash: string) => read(api.approvals[':hash'].$get({ param: { hash } }));

/** The buttons are on the last part. */
async function screensOf(talk: Talk, approval: Approval): Promise<Screen[]> {
  const { t } = talk;
  const { hash, awaits, title, asker, mine, fromModel, outcome, actions } = approval;
  const text = paragraphs(
    dotted(bold(outcome ? title : `🔏 ${t(`common:approvals.${awaits}`)}`), !outcome && title),
    lines(
      !mine && asker && t('common:approvals.askedBy', { name: asker }),
      // A line break in a value could pass for a line of the shop's own.
      ...approval.lines.map(({ label, value }) => words(`${label}:`, bold(value.replaceAll(/\s+/g, ' ')))),
    ),
    fromModel && italic(t('common:approvals.fromModel')),
    outcome?.title ?? t('common:approvals.until', { time: (await shopClock(talk))(approval.expiresAt, 'deadline') }),
  );
  const row = actions.map((action) =>
    action === 'approve'
      ? primary(button(t(`common:approvals.approve.${awaits}`), 'verdict', hash, 'yes'))
      : button(t(mine ? 'common:approvals.withdraw' : 'common:approvals.reject'), 'verdict', hash, 'no'),
  );
  const parts = split(styled(text), longestPart);
  return parts.map((part) => ({ text: part, buttons: part === parts.at(-1) ? [row] : [] }));
}

export const approvals = {
  taps: {
    async verdict(talk, hash, answer) {
      await attempt(talk, talk.api.approvals[':hash'].$post({ param: { hash }, json: { approve: answer === 'yes' } }));
      const last = (await screensOf(talk, await getApproval(talk, hash))).at(-1);
      if (last) await show(talk, last);
    },
  },
  notices: {
    async approval(talk, { hash }) {
      // They may have lost the right to answer since the notice was queued.
      const approval = await getApproval(talk, hash).catch(nothingIf('not_found'));
      for (const screen of approval ? await screensOf(talk, approval) : []) await send(talk, screen);
    },
  },
} satisfies Feature;
