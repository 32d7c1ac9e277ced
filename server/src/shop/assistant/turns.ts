import { and, eq, type SQL, sql } from 'drizzle-orm';
import { z } from 'zod';
import type { Db } from '../../database/connect.ts';
import type { LocalContext } from '../../runtime/index.ts';
import { conceal, revealOne } from '../personal.ts';
import { found } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { assistantTurns } from './tables.ts';

export type Turn = typeof assistantTurns.$inferSelect;

export const Reply = z.object({
  text: z.string(),
  call: z.object({ tool: z.string(), args: z.unknown() }).nullable(),
  /** The same with its personal data marked, for later requests. */
  said: z.object({ text: z.string(), args: z.unknown() }),
});

export const findTurn = async (db: Db, id: string) =>
  (await db.select().from(assistantTurns).where(eq(assistantTurns.id, id)))[0];

/** The entry of a transcript that a reference stands for. */
export const entryOf = async (keeper: Pick<Shop, 'db' | 'vault'>, reference: string | undefined): Promise<unknown> =>
  JSON.parse(found(await revealOne(keeper, reference ?? null)));

/** Puts an entry in its place in a transcript, and returns its reference. After a crash the first one stands. */
export const record = ({ db, vault }: Shop, id: string, place: number, entry: unknown, tokens = 0) =>
  db.transaction(async (tx) => {
    const thisTurn = eq(assistantTurns.id, id);
    const { person, transcript } = found((await tx.select().from(assistantTurns).where(thisTurn).for('update'))[0]);
    const earlier = transcript[place];
    if (earlier) return earlier;
    const reference = await conceal({ db: tx, vault }, person, JSON.stringify(entry));
    await tx
      .update(assistantTurns)
      .set({ transcript: [...transcript, reference], tokens: sql`${assistantTurns.tokens} + ${tokens}` })
      .where(thisTurn);
    return reference;
  });

export async function dropTurns({ db, vault }: LocalContext, which: SQL | undefined) {
  const dropped = await db.delete(assistantTurns).where(which).returning();
  for (const { question, transcript, answer } of dropped) await vault.drop(db, [question, ...transcript, answer]);
}

export const isWorkingFor = (person: string) =>
  and(eq(assistantTurns.person, person), eq(assistantTurns.status, 'working'));
