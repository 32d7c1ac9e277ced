import { timeFormatter } from '@tillroll/shared';
import { read } from './api.ts';
import { getShop } from './requests.ts';
import type { Talk } from './talk.ts';

/** Writes times on the shop's clock, in the person's language. */
export const shopClock = async (talk: Talk) => timeFormatter(talk.contact.language, (await getShop(talk)).timezone);

/** Says that the shop is paused or closed, if it is. */
export async function closedNotice({ api }: Talk) {
  const { paused, notice } = await read(api.schedule.$get());
  return notice && `${paused ? '⏸' : '🌙'} ${notice}`;
}
