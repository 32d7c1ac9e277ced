import { randomUUID } from 'node:crypto';
import { and, desc, eq, lte } from 'drizzle-orm';
import type { LocalContext } from '../../runtime/index.ts';
import { orders } from '../orders/tables.ts';
import { readSettings } from '../settings/settings.ts';
import type { Shop } from '../shop.ts';
import { documents, keptBuyers } from './tables.ts';

function yearsAfter(time: number, years: number) {
  const date = new Date(time);
  return date.setUTCFullYear(date.getUTCFullYear() + years);
}

/**
 * A company's invoice must go on naming it. Its details move to a key of their own, so the documents do not change.
 * The person's name is not among them.
 */
export async function keepCompanyBuyers({ db, vault, now }: LocalContext, customer: string) {
  const { invoiceYears } = await readSettings(db);
  // Newest first: details that several documents share are moved once, and last as long as the newest needs them.
  const issued = await db
    .select({ snapshot: documents.snapshot })
    .from(documents)
    .innerJoin(orders, and(eq(orders.id, documents.order), eq(orders.customer, customer)))
    .orderBy(desc(documents.day));
  for (const { snapshot } of issued) {
    const { name: _, ...details } = snapshot.buyer;
    const kept = { subject: randomUUID(), expiresAt: yearsAfter(snapshot.issuedAt, invoiceYears) };
    if (details.company === null || snapshot.test || kept.expiresAt <= now) continue;
    if (await vault.move(db, Object.values(details), customer, kept.subject)) await db.insert(keptBuyers).values(kept);
  }
}

export const forgetOldBuyers = ({ db, vault, now }: Shop) =>
  db.transaction(async (tx) => {
    for (const { subject } of await tx.delete(keptBuyers).where(lte(keptBuyers.expiresAt, now())).returning())
      await vault.erase(tx, subject);
  });
