import { timeFormatter } from '@tillroll/shared';
import { read } from './api.ts';
import type { Talk } from './talk.ts';

/** Writes times on the shop's clock, in the person's language. */
export const shopClock = async ({ api, contact }: Talk) =>
  timeFormatter(contact.language, (await read(api.shop.$get())).timezone);

/** Says that the shop is paused or closed, if it is. */
export async function closedNotice({ api }: Talk) {
  const { paused, notice } = await read(api.schedule.$get());
  return notice && `${paused ? '⏸' : '🌙'} ${notice}`;
}
