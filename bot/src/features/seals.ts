import { send } from '../chat/screen.ts';
import type { Feature } from '../chat/talk.ts';
import { bold, code, lines } from '../chat/text.ts';

/** Enough of the digest before to compare by eye. A chain that was cut and sealed again names another one. */
const shownLength = 10;

export const seals = {
  notices: {
    seal: (talk, { number, digest, previous }) =>
      send(talk, {
        text: lines(
          bold(talk.t('seal.title', { number })),
          code(digest),
          previous ? talk.t('seal.follows', { digest: `${previous.slice(0, shownLength)}…` }) : talk.t('seal.first'),
          talk.t('seal.keep'),
        ),
        silent: true,
      }),
  },
} satisfies Feature;
