import { shorten } from '@tillroll/shared';
import type { Talk } from './chat/talk.ts';
import type { Taps } from './chat/taps.ts';
import { handlers } from './features/index.ts';
import { tooOld, unless } from './telegram/client.ts';

export const runTap = <Name extends keyof Taps>(talk: Talk, name: Name, args: Taps[Name]) =>
  handlers.taps[name](talk, ...args);

/** Stops the button's spinner, and shows the toast if there is one. */
export async function answerTap({ tap, telegram }: Talk, query: string) {
  const said = tap?.answer;
  await telegram.answerCallbackQuery(query, said && { ...said, text: shorten(said.text, 200) }).catch(unless(tooOld));
}
