import { button, primary } from '../chat/buttons.ts';
import { can } from '../chat/requests.ts';
import { send, show } from '../chat/screen.ts';
import type { Feature, Talk } from '../chat/talk.ts';
import { bold, paragraphs } from '../chat/text.ts';

async function setPaused(talk: Talk, paused: boolean) {
  const { t } = talk;
  await talk.api.staff.pause.$put({ json: { paused } });
  const undo = paused ? primary(button(t('pause.resume'), 'pause', 0)) : button(t('pause.pause'), 'pause', 1);
  await show(talk, { text: t(paused ? 'pause.paused' : 'pause.resumed'), buttons: [[undo]] });
}

export const office = {
  commands: {
    /** The link is text, because Telegram refuses a button whose address is not public. */
    async office(talk) {
      const { t, chat, contact, publicUrl } = talk;
      if (!(await can(talk, 'orders'))) return send(talk, { text: t('errors:denied') });
      const { url, minutes } = await chat.desktopLink(contact);
      const note = t('office.note', { count: minutes });
      return send(talk, { text: paragraphs(bold(t('office.title')), url, note, !publicUrl && t('office.local')) });
    },
    /** Never a toggle, since an update may be applied twice. */
    pause: (talk) => setPaused(talk, true),
  },
  taps: { pause: (talk, paused) => setPaused(talk, paused === 1) },
} satisfies Feature;
