import { createHmac } from 'node:crypto';
import { dayMs } from '@tillroll/shared';
import { lt, sql } from 'drizzle-orm';
import { type Db, sqlOf } from '../../database/connect.ts';
import { decrypt, encrypt, type LocalContext } from '../../runtime/index.ts';
import { getCustomer } from '../customers/queries.ts';
import { workLanes } from '../lanes.ts';
import { revealOne } from '../personal.ts';
import type { Shop } from '../shop.ts';
import { seenUpdates, updates } from './tables.ts';

/** Telegram gives up on an update after a day. */
const rememberMs = 2 * dayMs;

const laneOf = (keyFor: Shop['keyFor'], sender: string) =>
  createHmac('sha256', keyFor('update lanes')).update(sender).digest('base64url');

/** Stores an update unless it was seen before. Only then may Telegram be told that it arrived. */
export async function storeUpdate(
  { db, now, keyFor }: Shop,
  update: { update_id: number },
  sender: string,
  group?: number,
) {
  const lane = laneOf(keyFor, sender) + (group === undefined ? '' : laneOf(keyFor, `${sender} in ${group}`));
  const sealed = encrypt(keyFor('updates'), Buffer.from(JSON.stringify(update)), lane);
  await sqlOf(db)`
    with fresh as (insert into seen_updates (id, seen_at) values (${update.update_id}, ${now()}) on conflict do nothing returning id)
    insert into updates (lane, due_at, sealed) select ${lane}, ${now()}, ${sealed} from fresh`;
}

/** A person's lanes in groups begin with that of their private chat. */
export async function dropUpdates({ keyFor }: Shop, context: LocalContext, customer: string) {
  const sender = await revealOne(context, (await getCustomer(context.db, customer)).telegram);
  if (sender) await context.db.delete(updates).where(sql`starts_with(${updates.lane}, ${laneOf(keyFor, sender)})`);
}

/** Applies stored updates, each sender's in order. */
export const workUpdates = (shop: Shop, apply: (update: unknown) => Promise<void>) =>
  workLanes<{ sealed: Buffer }>(shop, updates, ({ lane, sealed }) =>
    apply(JSON.parse(decrypt(shop.keyFor('updates'), sealed, lane).toString())),
  );

export async function forgetOldUpdates({ db, now }: Shop) {
  await db.delete(seenUpdates).where(lt(seenUpdates.seenAt, now() - rememberMs));
}

/** Another bot's update ids would be taken for repeats, and its buttons cannot be answered. */
export async function dropAllUpdates(db: Db) {
  await db.delete(updates);
  await db.delete(seenUpdates);
}
