import type { Talk } from '../chat/talk.ts';
import { unpackTap } from '../chat/taps.ts';
import { answerFlow } from './flows.ts';
import { replyToCustomer, writeToShop } from './support.ts';

const takers = new Map<string, (talk: Talk, text: string, about: string) => Promise<unknown>>([
  ['write', writeToShop],
  ['type', answerFlow],
  ['reply', replyToCustomer],
]);

/** Takes Telegram's own Reply to a message for a tap on its reply button, if it has one. */
export function replyHandler(buttons: { callback_data?: string }[]) {
  for (const { name, args } of buttons.flatMap(({ callback_data = '' }) => unpackTap(callback_data) ?? [])) {
    const take = takers.get(name);
    if (take) return (talk: Talk, text: string) => take(talk, text, String(args[0]));
  }
}
