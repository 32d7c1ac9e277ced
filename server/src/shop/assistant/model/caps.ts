import { dayOf } from '@tillroll/shared';
import { and, eq, inArray, lt, sql } from 'drizzle-orm';
import { refusal } from '../../refusal.ts';
import type { Settings } from '../../settings/settings.ts';
import type { Shop } from '../../shop.ts';
import { modelUsage } from '../tables.ts';

const wholeShop = 'shop';

/** The shop's row comes last, since everybody waits for its lock. */
const capsOf = (person: string | undefined, settings: Settings) => [
  ...(person ? [{ payer: person, cap: settings.modelRequestsEach }] : []),
  { payer: wholeShop, cap: settings.modelRequests },
];

/** Counts a request before it is made. The rows stay locked until both are checked, so racing requests take turns. */
export function spendRequest({ db, now }: Shop, person: string | undefined, settings: Settings) {
  const day = dayOf(now(), settings.timezone);
  return db.transaction(async (tx) => {
    for (const { payer, cap } of capsOf(person, settings)) {
      const [row] = await tx
        .insert(modelUsage)
        .values({ day, payer, requests: 1 })
        .onConflictDoUpdate({
          target: [modelUsage.day, modelUsage.payer],
          set: { requests: sql`${modelUsage.requests} + 1` },
        })
        .returning();
      if (!row || row.requests > cap) throw refusal('model_cap');
      if (payer === wholeShop && row.requests === 1) await tx.delete(modelUsage).where(lt(modelUsage.day, day));
    }
  });
}

/** Today's requests by the whole shop, and whether this person could make another. */
export async function usageOf({ db, now }: Shop, person: string, settings: Settings) {
  const today = eq(modelUsage.day, dayOf(now(), settings.timezone));
  const rows = await db
    .select()
    .from(modelUsage)
    .where(and(today, inArray(modelUsage.payer, [person, wholeShop])));
  const usedBy = (payer: string) => rows.find((row) => row.payer === payer)?.requests ?? 0;
  return { requests: usedBy(wholeShop), left: capsOf(person, settings).every(({ payer, cap }) => usedBy(payer) < cap) };
}
