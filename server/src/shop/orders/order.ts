import { and, eq, ne, sql } from 'drizzle-orm';
import type { Db } from '../../database/connect.ts';
import { type Given, given, prepared, preparedWrite } from '../../database/prepared.ts';
import type { LocalContext } from '../../runtime/index.ts';
import { can, type Person, type Right } from '../access.ts';
import { emit } from '../events.ts';
import { announceOrder, lockBill } from '../payments/bills.ts';
import { found } from '../refusal.ts';
import { orders } from './tables.ts';

export type Order = typeof orders.$inferSelect;

/** Written as its index is, so that the index is used. */
export const isUnderWay = sql`${orders.status} not in ('done', 'expired', 'cancelled')`;

/** What a person has ordered. A counter sale only names whoever rang it up. */
export const ordersOf = (customer: string) => and(eq(orders.customer, customer), ne(orders.fulfilment, 'counter'));

const orderRows = prepared((db) =>
  db
    .select()
    .from(orders)
    .where(eq(orders.id, given('id'))),
);

export const getOrder = async (db: Db, id: string) => found((await orderRows(db, { id }))[0]);

/** An order that this person may see. Another customer's is as missing as one that never was. */
export async function orderFor(db: Db, person: Person, id: string, right: Right = 'orders') {
  const order = await getOrder(db, id);
  return found(order.customer === person.id || can(person, right) ? order : undefined);
}

/** The bill's lock covers its order too. A transaction's queries run in the order sent, so the read waits for it. */
export async function lockOrder(db: Db, id: string) {
  const [bill, order] = await Promise.all([lockBill(db, id), getOrder(db, id)]);
  return { bill, order };
}

type Changes = Partial<Omit<Order, 'id' | 'number'>>;

const changeOrder = preparedWrite((db, changes: Given<Changes>) =>
  db
    .update(orders)
    .set(changes)
    .where(eq(orders.id, given('id'))),
);

export async function updateOrder(context: LocalContext, { id, customer }: Order, changes: Changes) {
  await changeOrder(context.db, changes, { id });
  const about = { order: id, customer };
  announceOrder(context, about);
  if (changes.paidAt) emit(context, 'order.paid', id, about);
  if (changes.status === 'done') emit(context, 'order.completed', id, about);
  if (changes.ending) emit(context, 'order.cancelled', id, { ...about, ending: changes.ending });
}

/** Counts for each line, as stock knows them. */
export const asUnits = ({ priced }: Pick<Order, 'priced'>, counts: number[]) =>
  priced.lines
    .map(({ variant, title }, index) => ({ variant, title, quantity: counts[index] ?? 0 }))
    .filter(({ quantity }) => quantity > 0);

/** An invoice may go on naming an erased customer's company. Their orders no longer lead to it. */
export const forgetCompany = ({ db }: LocalContext, customer: string) =>
  db.update(orders).set({ company: null, taxId: null }).where(eq(orders.customer, customer));

/** Customers quote order numbers, so after a restore they leap over those that were probably used since. */
export async function skipOrderNumbers(db: Db) {
  await db.execute(sql`
    select setval(pg_get_serial_sequence('orders', 'number'), (coalesce(max(number), 0) / 1000 + 2) * 1000) from orders`);
}
