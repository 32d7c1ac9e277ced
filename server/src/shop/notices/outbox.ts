import { and, eq, gt, lte, max, sql } from 'drizzle-orm';
import type { Db } from '../../database/connect.ts';
import { given, givenAll, prepared } from '../../database/prepared.ts';
import type { LocalContext } from '../../runtime/index.ts';
import { workLanes } from '../lanes.ts';
import type { Shop } from '../shop.ts';
import type { Notice, Queued } from './notice.ts';
import { notices } from './tables.ts';

const queue = prepared((db) =>
  db.insert(notices).values({ ...givenAll('notice', 'bulk', 'dueAt'), lane: sql`unnest(${given('lanes')}::text[])` }),
);

/** Queues a notice in the tool's transaction. No flow waits for it to be sent. */
export async function tell(
  { db, now, publish }: Pick<LocalContext, 'db' | 'now' | 'publish'>,
  people: string | string[],
  notice: Queued,
  { bulk = false } = {},
) {
  const lanes = [people].flat();
  if (lanes.length === 0) return;
  await queue(db, { lanes, notice, bulk, dueAt: now });
  publish({ queued: 'notices' });
}

const isBulk = (notice: Notice) => and(eq(notices.bulk, true), eq(notices.notice, notice));

/** How many people still wait for a bulk notice. */
export const countBulk = (db: Db, notice: Notice) => db.$count(notices, isBulk(notice));

/** Takes a bulk notice out of the outbox, and returns how many people waited for it. */
export const withdrawBulk = async (db: Db, notice: Notice) =>
  (await db.delete(notices).where(isBulk(notice)).returning({ id: notices.id })).length;

export const hasNotices = async (db: Db, person: string) => (await db.$count(notices, eq(notices.lane, person))) > 0;

export async function dropNotices(db: Db, person: string) {
  await db.delete(notices).where(eq(notices.lane, person));
}

export const lastNotice = async (db: Db) => (await db.select({ id: max(notices.id) }).from(notices))[0]?.id ?? 0;

export async function dropNoticesUpTo(db: Db, id: number) {
  await db.delete(notices).where(lte(notices.id, id));
}

/** Sends notices as they are queued, each person's in order. They wait while a restore is being reviewed. */
export function workOutbox(shop: Shop, send: (person: string, notice: Notice) => Promise<void>) {
  async function handle({ id, lane, notice }: { id: string; lane: string; notice: Notice }) {
    // A redraw shows how things stand when it is made, so of several in a row only the last is needed.
    const later = and(eq(notices.lane, lane), gt(notices.id, Number(id)), eq(notices.notice, notice));
    const redraw = notice.key === 'cart' || notice.key === 'language';
    if (!redraw || (await shop.db.$count(notices, later)) === 0) await send(lane, notice);
  }
  return workLanes<{ notice: Notice }>(shop, notices, handle, shop.restore.inReview).stop;
}
