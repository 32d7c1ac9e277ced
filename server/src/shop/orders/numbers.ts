import { inArray } from 'drizzle-orm';
import type { Db } from '../../database/connect.ts';
import { orders } from './tables.ts';

/** The numbers that people know some orders by, under their ids. */
export async function orderNumbers(db: Db, ids: string[]) {
  if (ids.length === 0) return new Map<string, number>();
  const rows = await db.select({ id: orders.id, number: orders.number }).from(orders).where(inArray(orders.id, ids));
  return new Map(rows.map(({ id, number }) => [id, number]));
}
