import { longestMessage } from '@tillroll/shared';
import { nothingIf, read } from '../chat/api.ts';
import { button, primary, toMenu } from '../chat/buttons.ts';
import { send } from '../chat/screen.ts';
import type { Feature, Talk } from '../chat/talk.ts';
import { bold, lines } from '../chat/text.ts';
import { search } from './menu.ts';

/** Takes what answers no question. Where the assistant cannot, it is a search. */
export async function askAssistant(talk: Talk, text: string, message?: number) {
  const request = { json: { text, message }, header: { 'idempotency-key': talk.cause } };
  const taken = text.length <= longestMessage && (await read(talk.api.me.assistant.$post(request))).id;
  await (taken ? talk.telegram.sendChatAction(talk.contact.chatId, 'typing') : search(talk, text, message));
}

export const assistant = {
  notices: {
    async assistant(talk, { turn: id }) {
      const { t } = talk;
      // It may have been deleted since the notice was queued.
      const turn = await read(talk.api.me.assistant[':id'].$get({ param: { id } })).catch(nothingIf('not_found'));
      if (!turn) return;
      const { status, question, answer } = turn;
      // The quote is how the button later knows what was typed.
      const replyTo = turn.message ?? undefined;
      const forward = button(t('support.forward'), 'forward');
      if (status === 'failed') {
        await send(talk, { text: t('assistant.failed'), buttons: [[forward]], replyTo });
        return search(talk, question, replyTo);
      }
      return send(talk, {
        text: lines(bold(`🤖 ${t('assistant.name')}`), answer ?? t('assistant.handOver')),
        buttons: answer ? [[toMenu(talk), button(t('assistant.human'), 'write', '')]] : [[primary(forward)]],
        replyTo,
      });
    },
  },
} satisfies Feature;
