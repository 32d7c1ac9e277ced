import { send } from '../chat/screen.ts';
import type { Feature } from '../chat/talk.ts';
import { bold, code, lines } from '../chat/text.ts';

export const seals = {
  notices: {
    seal: (talk, { number, digest }) =>
      send(talk, {
        text: lines(bold(talk.t('seal.title', { number })), code(digest), talk.t('seal.keep')),
        silent: true,
      }),
  },
} satisfies Feature;
