import { and, asc, count, eq, inArray, isNull, lt, lte, not } from 'drizzle-orm';
import { z } from 'zod';
import type { Db } from '../../database/connect.ts';
import { isOpen } from '../attention/raise.ts';
import { attention } from '../attention/tables.ts';
import { broadcasts } from '../broadcast/tables.ts';
import { keys, products, variants } from '../catalog/tables.ts';
import { customers } from '../customers/tables.ts';
import { notices } from '../notices/tables.ts';
import { isUnderWay } from '../orders/order.ts';
import { orders } from '../orders/tables.ts';
import { erasures } from '../privacy/tables.ts';
import type { Restore } from '../settings/restore.ts';

export const Step = z.enum(['payments', 'orders', 'staff', 'erasures', 'keys', 'sends']);
export type Step = z.infer<typeof Step>;

export type Findings = Awaited<ReturnType<typeof readFindings>>;

/** What in the restored data may no longer be true. */
export async function readFindings(db: Db, { at, erased, lastNotice = 0 }: Restore) {
  const unerased = isNull(customers.erasedAt);
  const [payments, open, toErase, waiting, pools, messages, sending] = await Promise.all([
    db
      .select({ number: orders.number, facts: attention.facts })
      .from(attention)
      .leftJoin(orders, eq(orders.id, attention.order))
      .where(and(isOpen, inArray(attention.kind, ['paid_since', 'surplus_since', 'order_lost'])))
      .orderBy(asc(attention.id)),
    db
      .select({ number: orders.number })
      .from(orders)
      .where(and(isUnderWay, lt(orders.createdAt, at)))
      .orderBy(asc(orders.number)),
    db
      .select()
      .from(customers)
      .where(and(inArray(customers.id, erased), unerased)),
    db
      .select({ id: customers.id })
      .from(erasures)
      .innerJoin(customers, and(eq(customers.id, erasures.customer), unerased)),
    db
      .select({ title: products.title, values: variants.values, unsold: count() })
      .from(keys)
      .innerJoin(variants, eq(variants.id, keys.variant))
      .innerJoin(products, eq(products.id, variants.product))
      .where(not(keys.shown))
      .groupBy(variants.id, products.id)
      .orderBy(asc(variants.id)),
    db.$count(notices, lte(notices.id, lastNotice)),
    db
      .select({ id: broadcasts.id })
      .from(broadcasts)
      .where(and(eq(broadcasts.status, 'sending'), lt(broadcasts.createdAt, at))),
  ]);
  const unasked = toErase.filter(({ id }) => !waiting.some((one) => one.id === id));
  return { payments, open, toErase: unasked, waiting: waiting.length, pools, messages, sending };
}

/** The unpaid orders that hold keys. Such an order may have ended since the backup, and its keys gone to others. */
export async function ordersHoldingKeys(db: Db) {
  const held = await db.selectDistinct({ order: keys.order }).from(keys).where(not(keys.shown));
  return held.flatMap(({ order }) => order ?? []);
}

/** Only the owner knows what became of payments, staff and erasures. The other steps pass when they are empty. */
export function unreviewed({ reviewed }: Restore, { open, pools, messages, sending }: Findings) {
  const empty: Partial<Record<Step, boolean>> = {
    orders: open.length === 0,
    keys: pools.length === 0,
    sends: messages + sending.length === 0,
  };
  return Step.options.filter((step) => !reviewed.includes(step) && !empty[step]);
}
