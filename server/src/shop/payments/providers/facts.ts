import { hash } from 'node:crypto';
import { eq, like, sql } from 'drizzle-orm';
import type { Db } from '../../../database/connect.ts';
import { callOf, Refusal, type Sender } from '../../../runtime/index.ts';
import type { Shop } from '../../shop.ts';
import { sweeps } from '../tables.ts';

export const keyOfFact = (identity: string[]) => hash('sha256', identity.join(' ')).slice(0, 32);

/**
 * Has a provider's fact recorded, in a session of its own so that no other session's state can hold money up.
 * `identity` names the object and its status, so webhook, return page and sweep all start the same session.
 */
export async function report({ runtime }: Shop, tool: string, identity: string[], args: object, sender: Sender) {
  const session = callOf(tool, args, keyOfFact(identity));
  await runtime.enqueue(session, sender);
  // Waiting keeps facts in the order in which they were found.
  await runtime.rest(session);
}

/** For `catch`: an object that was made under another key must not stop a sweep. */
export function skipRefused(error: unknown): undefined {
  if (!(error instanceof Refusal)) throw error;
}

export const sweptTo = async (db: Db, provider: string) =>
  (await db.select().from(sweeps).where(eq(sweeps.provider, provider)))[0]?.position;

export async function markSwept(db: Db, provider: string, position: number) {
  const furthest = sql`greatest(${sweeps.position}, excluded.position)`;
  await db
    .insert(sweeps)
    .values({ provider, position })
    .onConflictDoUpdate({ target: sweeps.provider, set: { position: furthest } });
}

export const restartSweeps = (db: Db, provider: 'stars' | 'stripe') =>
  db.delete(sweeps).where(like(sweeps.provider, `${provider}%`));
