import { desc } from 'drizzle-orm';
import type { Db } from '../../../database/connect.ts';
import { isStaff } from '../../customers/queries.ts';
import { customers } from '../../customers/tables.ts';
import { orders } from '../../orders/tables.ts';
import type { Shop } from '../../shop.ts';
import { type Mention, mentionsIn } from '../../terms.ts';

const mostRecent = 500;

/** Those whom staff are likely to call by a single word. */
async function familiarPeople(db: Db) {
  const rows = await Promise.all([
    db.select({ id: customers.id }).from(customers).where(isStaff),
    db.select({ id: customers.id }).from(customers).orderBy(desc(customers.number)).limit(mostRecent),
    db.select({ id: orders.customer }).from(orders).orderBy(desc(orders.number)).limit(mostRecent),
  ]);
  return rows.flat().map(({ id }) => id);
}

/**
 * Tells which mentions in some texts are of stored data: the person's own, and with `others` anybody's. A customer gets
 * only their own, or a placeholder would tell them who else is known here.
 */
export async function knownIn({ db, vault }: Shop, texts: string[], person: string | undefined, others: boolean) {
  const mentions = [...new Set(texts)].flatMap(mentionsIn);
  const termsOf = (some: Mention[]) => new Set(some.map(({ term }) => term));
  const near = [...(person ? [person] : []), ...(others ? await familiarPeople(db) : [])];
  const [ofNear, ofAnybody] = await Promise.all([
    vault.indexed(db, termsOf(mentions), near),
    vault.indexed(db, termsOf(mentions.filter(({ common }) => others && !common))),
  ]);
  return ({ term, common }: Mention) => ofNear.has(term) || (!common && ofAnybody.has(term));
}
