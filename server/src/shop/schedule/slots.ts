import { count, eq, gte } from 'drizzle-orm';
import { type Db, sqlOf } from '../../database/connect.ts';
import { refusal } from '../refusal.ts';
import type { Settings } from '../settings/settings.ts';
import { slotTimes } from './hours.ts';
import { slotPlaces } from './tables.ts';

/** A shop that is always open, needs no time and has no limit hands orders over as soon as they are ready. */
export const usesSlots = ({ hours, prepMinutes, slotCapacity }: Settings) =>
  hours !== null || prepMinutes > 0 || slotCapacity !== null;

/** The coming pickup times that have room, soonest first. */
export async function freeSlots(db: Db, settings: Settings, now: number) {
  const { slotCapacity } = settings;
  const times = usesSlots(settings) ? slotTimes(settings, now) : [];
  if (slotCapacity === null) return times;
  const taken = await db
    .select({ at: slotPlaces.at, places: count() })
    .from(slotPlaces)
    .where(gte(slotPlaces.at, now))
    .groupBy(slotPlaces.at);
  const full = new Set(taken.filter(({ places }) => places >= slotCapacity).map(({ at }) => at));
  return times.filter((time) => !full.has(time));
}

/** Takes a place in a slot. The lock makes two buyers of its last place take turns. */
export async function holdSlot(db: Db, order: string, at: number, { slotCapacity }: Settings) {
  if (slotCapacity !== null) {
    await sqlOf(db)`select pg_advisory_xact_lock(hashtextextended(${`slot ${at}`}, 0))`;
    if ((await db.$count(slotPlaces, eq(slotPlaces.at, at))) >= slotCapacity) throw refusal('slot_unavailable');
  }
  await db.insert(slotPlaces).values({ order, at });
}

export async function releaseSlot(db: Db, order: string) {
  await db.delete(slotPlaces).where(eq(slotPlaces.order, order));
}
