import { and, isNotNull, ne, notLike, or, sql } from 'drizzle-orm';
import type { Db } from '../../../server/src/database/connect.ts';
import { inbox, sessions } from '../../../server/src/runtime/tables.ts';
import { isOpen } from '../../../server/src/shop/attention/raise.ts';
import { attention } from '../../../server/src/shop/attention/tables.ts';
import { isUnderWay } from '../../../server/src/shop/orders/order.ts';
import { orders } from '../../../server/src/shop/orders/tables.ts';

/** Whatever the shop has begun and not ended. Only a customer's own session may go on waiting. */
export async function unfinishedWork(db: Db) {
  const live = await db
    .select({ id: sessions.id, status: sessions.status, at: sql<string>`${sessions.state} ->> 'at'` })
    .from(sessions)
    .where(and(ne(sessions.status, 'ended'), or(notLike(sessions.id, 'customer:%'), ne(sessions.status, 'waiting'))));
  const letters = await db.select().from(inbox).where(isNotNull(inbox.dueAt));
  const open = await db.select().from(orders).where(isUnderWay);
  const items = await db.select().from(attention).where(isOpen);
  return [
    ...live.map(({ id, status, at }) => `Session ${id} is ${status} at ${at}`),
    ...letters.map(({ source, message }) => `Message ${source} has not reached ${message?.session}`),
    ...open.map(({ id, status }) => `Order ${id} is still ${status}`),
    ...items.map(({ kind, about, facts }) => `${about} still needs attention: ${kind} ${facts.detail ?? ''}`),
  ];
}
