import { createHmac } from 'node:crypto';
import { eq, lt } from 'drizzle-orm';
import { sqlOf } from '../../database/connect.ts';
import { decrypt, encrypt } from '../../runtime/index.ts';
import { workLanes } from '../lanes.ts';
import type { Shop } from '../shop.ts';
import { seenUpdates, updates } from './tables.ts';

/** Telegram gives up on an update after a day. */
const rememberMs = 2 * 24 * 3600_000;

const laneOf = (keyFor: Shop['keyFor'], sender: string) =>
  createHmac('sha256', keyFor('update lanes')).update(sender).digest('base64url');

/** Stores an update unless it was seen before. Only then may Telegram be told that it arrived. */
export async function storeUpdate({ db, now, keyFor }: Shop, update: { update_id: number }, sender: string) {
  const lane = laneOf(keyFor, sender);
  const sealed = encrypt(keyFor('updates'), Buffer.from(JSON.stringify(update)), lane);
  await sqlOf(db)`
    with fresh as (insert into seen_updates (id, seen_at) values (${update.update_id}, ${now()}) on conflict do nothing returning id)
    insert into updates (lane, due_at, sealed) select ${lane}, ${now()}, ${sealed} from fresh`;
}

export async function dropUpdates({ db, keyFor }: Pick<Shop, 'db' | 'keyFor'>, sender: string) {
  await db.delete(updates).where(eq(updates.lane, laneOf(keyFor, sender)));
}

/** Applies stored updates, each sender's in order. */
export const workUpdates = (shop: Shop, apply: (update: unknown) => Promise<void>) =>
  workLanes<{ sealed: Buffer }>(shop, updates, ({ lane, sealed }) =>
    apply(JSON.parse(decrypt(shop.keyFor('updates'), sealed, lane).toString())),
  );

export async function forgetOldUpdates({ db, now }: Shop) {
  await db.delete(seenUpdates).where(lt(seenUpdates.seenAt, now() - rememberMs));
}
