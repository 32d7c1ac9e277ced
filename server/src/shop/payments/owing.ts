import { inArray } from 'drizzle-orm';
import type { Db } from '../../database/connect.ts';
import { ledgerOf, owesRefund } from './bills.ts';
import { disputes, refunds } from './tables.ts';

/** Those of some paid orders that have nothing left to refund. Only the few with a refund or a dispute are worked out. */
export async function owingNothing(db: Db, orders: string[]) {
  if (orders.length === 0) return [];
  const among = (table: typeof refunds | typeof disputes) =>
    db.select({ order: table.order }).from(table).where(inArray(table.order, orders));
  const touched = await among(refunds).union(among(disputes));
  const cleared = await Promise.all(
    touched.map(async ({ order }) => (owesRefund(await ledgerOf(db, order)) ? [] : [order])),
  );
  return cleared.flat();
}
