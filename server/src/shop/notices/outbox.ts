import { and, eq, gt } from 'drizzle-orm';
import type { LocalContext } from '../../runtime/index.ts';
import { workLanes } from '../lanes.ts';
import type { Shop } from '../shop.ts';
import type { Notice } from './notice.ts';
import { notices } from './tables.ts';

/** Queues a notice in the tool's transaction. No flow waits for it to be sent. */
export async function tell({ db, now, publish }: LocalContext, people: string | string[], notice: Notice) {
  const rows = [people].flat().map((lane) => ({ lane, notice, dueAt: now }));
  if (rows.length === 0) return;
  await db.insert(notices).values(rows);
  publish({ queued: 'notices' });
}

/** Sends notices as they are queued, each person's in order. */
export function workOutbox(shop: Shop, send: (person: string, notice: Notice) => Promise<void>) {
  const worker = workLanes<{ notice: Notice }>(shop, notices, async ({ id, lane, notice }) => {
    // A redraw shows how things stand when it is made, so of several in a row only the last is needed.
    const later = and(eq(notices.lane, lane), gt(notices.id, Number(id)), eq(notices.notice, notice));
    const redraw = notice.key === 'cart' || notice.key === 'language';
    if (!redraw || (await shop.db.$count(notices, later)) === 0) await send(lane, notice);
  });
  const unsubscribe = shop.runtime.subscribe((news) => news.queued === 'notices' && worker.wake());
  return () => {
    unsubscribe();
    return worker.stop();
  };
}
