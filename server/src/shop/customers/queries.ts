import { eq, isNotNull, type Placeholder, sql } from 'drizzle-orm';
import type { Db } from '../../database/connect.ts';
import { given, prepared } from '../../database/prepared.ts';
import type { LocalContext } from '../../runtime/index.ts';
import { type Right, rolesWith } from '../access.ts';
import { findGroup, groupLane, groupNotices } from '../group/group.ts';
import type { Notice } from '../notices/notice.ts';
import { tell } from '../notices/outbox.ts';
import { found } from '../refusal.ts';
import { customers } from './tables.ts';

export type Customer = typeof customers.$inferSelect;

const customerRows = prepared((db) =>
  db
    .select()
    .from(customers)
    .where(eq(customers.id, given('id'))),
);

/** The row of a customer, erased or not. */
export const getCustomer = async (db: Db, id: string) => found((await customerRows(db, { id }))[0]);

/** A customer who has not been erased. */
export const findCustomer = async (db: Db, id: string) =>
  (await customerRows(db, { id })).find(({ erasedAt }) => erasedAt === null);

/** The literal lets a prepared statement use the index of staff. */
export const isStaff = sql`${customers.role} <> 'customer'`;

const staffRows = prepared((db) =>
  db.select({ id: customers.id, role: customers.role }).from(customers).where(isStaff),
);

export const staffWith = async (db: Db, right: Right) =>
  (await staffRows(db)).filter(({ role }) => rolesWith[right].includes(role)).map(({ id }) => id);

export const reachableCustomers = async (db: Db) =>
  (await db.select({ id: customers.id }).from(customers).where(eq(customers.reachable, true))).map(({ id }) => id);

/** Tells the staff group if the notice is for one, and otherwise everyone with the right. */
export async function tellStaff(context: LocalContext, right: Right, notice: Notice) {
  const [group, staff] = await Promise.all([findGroup(context.db), staffWith(context.db, right)]);
  await tell(context, notice.key in groupNotices && group?.reachable ? groupLane : staff, { ...notice, right });
}

/** Whether a person's chat shows their cart, as part of another query. */
export const hasCartMessage = (id: Placeholder) =>
  sql<boolean>`exists (select from ${customers} c where c.id = ${id} and c.cart_message is not null)`;

/** How far the chat with a person has got. This is bookkeeping for delivery, not business data. */
export async function noteChat(db: Db, id: string, progress: { reachable?: boolean; cartMessage?: number | null }) {
  await db.update(customers).set(progress).where(eq(customers.id, id));
}

export const forgetCartMessages = (db: Db) =>
  db.update(customers).set({ cartMessage: null }).where(isNotNull(customers.cartMessage));
