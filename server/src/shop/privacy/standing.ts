import { and, eq, inArray, or } from 'drizzle-orm';
import { z } from 'zod';
import type { Db } from '../../database/connect.ts';
import { isOpen } from '../attention/raise.ts';
import { attention } from '../attention/tables.ts';
import { isUnderWay } from '../orders/order.ts';
import { orders } from '../orders/tables.ts';
import { refunds } from '../payments/tables.ts';
import { erasures } from './tables.ts';

export const Erasure = z
  .object({
    status: z.enum(['not_asked', 'waiting', 'erased']),
    /** The numbers of the orders that an erasure waits for: they are open, or a refund has yet to arrive. */
    waitsFor: z.array(z.int()),
  })
  .meta({ id: 'Erasure' });

/** Staff need an address to deliver to, and a refund of Stars needs the Telegram id. */
export async function unfinishedOrders(db: Db, customer: string) {
  const pending = db.select({ order: refunds.order }).from(refunds).where(eq(refunds.status, 'pending'));
  const failed = db
    .select({ order: attention.order })
    .from(attention)
    .where(and(eq(attention.kind, 'refund_failed'), isOpen));
  const rows = await db
    .select({ number: orders.number })
    .from(orders)
    .where(and(eq(orders.customer, customer), or(isUnderWay, inArray(orders.id, pending), inArray(orders.id, failed))))
    .orderBy(orders.number);
  return rows.map(({ number }) => number);
}

/** How things stand for somebody who has not been erased. */
export const erasureOf = async (db: Db, customer: string): Promise<z.infer<typeof Erasure>> => ({
  status: (await db.$count(erasures, eq(erasures.customer, customer))) > 0 ? 'waiting' : 'not_asked',
  waitsFor: await unfinishedOrders(db, customer),
});
