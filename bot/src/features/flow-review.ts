import { read } from '../chat/api.ts';
import { button, primary } from '../chat/buttons.ts';
import { send, show } from '../chat/screen.ts';
import type { Feature } from '../chat/talk.ts';
import { bold, code, italic, lines, paragraphs, words } from '../chat/text.ts';

export const flowReview = {
  taps: {
    async review(talk, name, hash, verdict) {
      const approve = verdict === 'y';
      await talk.api.staff.flows[':name'].review.$post({ param: { name }, json: { hash, approve } });
      await show(talk, { text: talk.t(approve ? 'flow.approved' : 'flow.rejected', { name }) });
    },
  },
  notices: {
    async flow_review(talk, { name, hash }) {
      const { t } = talk;
      const { pending } = (await read(talk.api.staff.flows.$get())).items.find((flow) => flow.name === name) ?? {};
      if (pending?.hash !== hash) return;
      const { description, trigger, tools, webhooks, limits } = pending;
      await send(talk, {
        text: paragraphs(
          lines(bold(t('flow.review', { name })), description && italic(description)),
          lines(bold(t('flow.starts')), trigger),
          tools.length > 0 &&
            lines(bold(t('flow.may')), ...tools.map(({ title, added }) => words(`• ${title}`, added && '🆕'))),
          ...webhooks.map(({ url, personal }) =>
            lines(
              words('🌐', code(url)),
              personal.length > 0
                ? bold(`⚠️ ${t('common:flowPersonal', { fields: personal.join(', ') })}`)
                : t('common:flowNoPersonal'),
            ),
          ),
          lines(limits, words(t('flow.version'), code(hash))),
        ),
        buttons: [
          [
            primary(button(t('flow.approve'), 'review', name, hash, 'y')),
            button(t('flow.reject'), 'review', name, hash, 'n'),
          ],
        ],
      });
    },
  },
} satisfies Feature;
