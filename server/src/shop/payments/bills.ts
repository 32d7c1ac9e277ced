import { sum } from '@tillroll/shared';
import { asc, eq } from 'drizzle-orm';
import type { Db } from '../../database/connect.ts';
import { given, givenAll, prepared } from '../../database/prepared.ts';
import type { LocalContext } from '../../runtime/index.ts';
import { announce } from '../news.ts';
import { found } from '../refusal.ts';
import { bills, charges, disputes, refunds } from './tables.ts';

export type Bill = typeof bills.$inferSelect;
export type Charge = typeof charges.$inferSelect;
export type Refund = typeof refunds.$inferSelect;

const addBill = prepared((db) =>
  db.insert(bills).values(givenAll('order', 'customer', 'amount', 'currency', 'status')),
);

export async function openBill(db: Db, bill: Omit<Bill, 'status'>) {
  await addBill(db, { ...bill, status: bill.amount === 0 ? 'paid' : 'open' });
}

const lockedBills = prepared((db) =>
  db
    .select()
    .from(bills)
    .where(eq(bills.order, given('order')))
    .for('no key update'),
);

export const lockBill = async (db: Db, order: string) => found((await lockedBills(db, { order }))[0]);

const markBill = prepared((db) =>
  db
    .update(bills)
    .set(givenAll('status'))
    .where(eq(bills.order, given('order'))),
);

export async function closeBill(db: Db, order: string, status: 'paid' | 'void') {
  await markBill(db, { order, status });
}

/** Tells the customer's and the staff's open screens that an order has changed. */
export const announceOrder = (context: LocalContext, { order, customer }: Pick<Bill, 'order' | 'customer'>) =>
  announce(context, { topic: 'order', id: order, person: customer, right: 'orders' });

/** Payments know an order only by its session, which they signal. */
export const orderSession = (order: string) => ({ flow: 'order', key: order });

const chargeRows = prepared((db) =>
  db
    .select()
    .from(charges)
    .where(eq(charges.order, given('order')))
    .orderBy(asc(charges.createdAt)),
);

export const chargesOf = (db: Db, order: string) => chargeRows(db, { order });

export const refundsOf = (db: Db, order: string) =>
  db.select().from(refunds).where(eq(refunds.order, order)).orderBy(asc(refunds.createdAt));

export const findCharge = async (db: Db, id: string) => (await db.select().from(charges).where(eq(charges.id, id)))[0];

export const getRefund = async (db: Db, id: string) =>
  found((await db.select().from(refunds).where(eq(refunds.id, id)))[0]);

/** News of a charge can overtake the charge itself. The error makes the tool try again shortly. */
export async function lockCharge(db: Db, id: string) {
  const charge = await findCharge(db, id);
  if (!charge) throw new Error(`The charge ${id} is not recorded`);
  return { charge, bill: await lockBill(db, charge.order) };
}

export async function lockRefund(db: Db, id: string) {
  const bill = await lockBill(db, (await getRefund(db, id)).order);
  return { bill, refund: await getRefund(db, id) };
}

const total = (rows: { amount: number }[]) => sum(rows.map(({ amount }) => amount));

/** Whether an order must be refunded before it can be cancelled. */
export const owesRefund = ({ kept, chargedBack }: { kept: number; chargedBack: boolean }) => kept > 0 && !chargedBack;

/** An order's money, worked out from its rows. A pending refund counts as gone. */
export async function ledgerOf(db: Db, order: string) {
  const [allCharges, allRefunds, allDisputes] = await Promise.all([
    chargesOf(db, order),
    refundsOf(db, order),
    db.select().from(disputes).where(eq(disputes.order, order)),
  ]);
  const charge = allCharges.find(({ surplus }) => surplus === null);
  const standing = allRefunds.filter((refund) => refund.charge === charge?.id && refund.status !== 'failed');
  const lost = allDisputes.filter((dispute) => dispute.charge === charge?.id && dispute.stage === 'lost');
  return {
    charges: allCharges,
    refunds: allRefunds,
    disputes: allDisputes,
    /** The charge that paid the order. */
    charge,
    standing,
    refunded: total(standing),
    /** A dispute over it was lost, after which the provider refunds none of the rest. */
    chargedBack: lost.length > 0,
    /** What the shop still has of that charge. */
    kept: Math.max(0, (charge?.amount ?? 0) - total(standing) - total(lost)),
  };
}
