import { eq, getColumns } from 'drizzle-orm';
import type { Db } from '../../../server/src/database/connect.ts';
import { attention } from '../../../server/src/shop/attention/tables.ts';
import { keys, variants } from '../../../server/src/shop/catalog/tables.ts';
import { couponUses } from '../../../server/src/shop/coupons/tables.ts';
import { counters, documents } from '../../../server/src/shop/documents/tables.ts';
import { orders } from '../../../server/src/shop/orders/tables.ts';
import { charges, disputes, refunds } from '../../../server/src/shop/payments/tables.ts';

export type Books = Awaited<ReturnType<typeof readBooks>>;

/** The shop's rows as they are. None of the shop's own arithmetic is trusted with them. */
export const readBooks = async (db: Db) => ({
  orders: await db.select().from(orders),
  charges: await db.select().from(charges),
  refunds: await db
    .select({ ...getColumns(refunds), surplus: charges.surplus })
    .from(refunds)
    .innerJoin(charges, eq(charges.id, refunds.charge)),
  disputes: await db.select().from(disputes),
  documents: await db.select().from(documents),
  counters: await db.select().from(counters),
  variants: await db.select().from(variants),
  keys: await db.select().from(keys),
  couponUses: await db.select().from(couponUses),
  attention: await db.select().from(attention),
});
