import { InputFile } from 'grammy';
import type { InferResponseType } from 'hono/client';
import { read } from '../chat/api.ts';
import { button } from '../chat/buttons.ts';
import { sendFile, show } from '../chat/screen.ts';
import { type Feature, type Talk, toast } from '../chat/talk.ts';
import { bold, lines, paragraphs } from '../chat/text.ts';

type Erasure = InferResponseType<Talk['api']['me']['erasure']['$get']>;

const standing = ({ api }: Talk) => read(api.me.erasure.$get());

const waitText = ({ t }: Talk, { waitsFor }: Erasure) =>
  waitsFor.length > 0 && t('common:privacy.waitsFor', { orders: waitsFor.map((number) => `#${number}`).join(', ') });

async function whatOutlives({ t, api }: Talk) {
  const retention = await read(api.retention.$get());
  const things = (['Invoice', 'Block', 'Backup', ...retention.outsiders] as const).map((thing) =>
    t(`common:privacy.outlives${thing}`, retention),
  );
  return lines(bold(t('common:privacy.outlives')), ...things.map((thing) => `• ${thing}`));
}

async function showPrivacy(talk: Talk, erasure: Erasure) {
  const { t } = talk;
  const waiting = erasure.status === 'waiting';
  return show(talk, {
    text: paragraphs(
      bold(`🔒 ${t('common:privacy.title')}`),
      t('common:privacy.held'),
      await whatOutlives(talk),
      waiting && bold(t('common:privacy.waiting')),
      waiting && waitText(talk, erasure),
    ),
    buttons: [
      [button(t('common:privacy.export'), 'privacy', 'export')],
      [
        waiting
          ? button(t('common:privacy.keep'), 'privacy', 'keep')
          : button(t('common:privacy.erase'), 'privacy', 'ask'),
      ],
    ],
  });
}

const steps = {
  show: async (talk: Talk) => showPrivacy(talk, await standing(talk)),
  async export(talk: Talk) {
    const file = new InputFile(await talk.download('/api/me/data.json'), 'my-data.json');
    await sendFile(talk, 'document', file, talk.t('common:privacy.exportText'));
  },
  async ask(talk: Talk) {
    const { t } = talk;
    await show(talk, {
      text: paragraphs(
        bold(t('common:privacy.sure')),
        t('common:privacy.eraseText'),
        await whatOutlives(talk),
        waitText(talk, await standing(talk)),
      ),
      buttons: [
        [{ ...button(t('common:privacy.yes'), 'privacy', 'erase'), style: 'danger' }],
        [button(t('back'), 'privacy', 'show')],
      ],
    });
  },
  async erase(talk: Talk) {
    const { t } = talk;
    const erasure = await read(talk.api.me.erasure.$post());
    if (erasure.status !== 'erased') return showPrivacy(talk, erasure);
    // No buttons: a tap would make them a customer again.
    await show(talk, { text: paragraphs(bold(t('common:privacy.erased')), t('common:privacy.erasedText')) });
  },
  async keep(talk: Talk) {
    await talk.api.me.erasure.$delete();
    toast(talk, talk.t('common:privacy.kept'));
    await showPrivacy(talk, await standing(talk));
  },
};

export const privacy = {
  commands: { privacy: steps.show },
  taps: { privacy: (talk, step) => steps[step](talk) },
} satisfies Feature;
