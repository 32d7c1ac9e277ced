import { z } from 'zod';
import type { Db } from '../../../database/connect.ts';
import { found } from '../../refusal.ts';
import { findCharge, getRefund, ledgerOf } from '../bills.ts';

/** What the policy knows of any way to give money back. */
export const RefundContext = z.object({
  order: z.string(),
  amount: z.int(),
  /** What the payment's refunds come to with this one. */
  total: z.int(),
  refundable: z.int(),
  currency: z.string(),
});

export const refundContext = (order: string, ledger: Awaited<ReturnType<typeof ledgerOf>>, amount: number) => ({
  order,
  amount,
  total: ledger.refunded + amount,
  refundable: ledger.kept,
  currency: ledger.charge?.currency ?? '',
});

/** For a refund that has its row already, and is to be repeated or handed over. */
export async function contextOfRefund({ refund: id }: { refund: string }, db: Db) {
  const { order, amount, charge } = await getRefund(db, id);
  const ledger = await ledgerOf(db, order);
  const counted =
    charge !== ledger.charge?.id ? ledger.refunded : ledger.standing.some((one) => one.id === id) ? amount : 0;
  const context = refundContext(order, ledger, amount);
  return { ...context, total: context.total - counted, currency: found(await findCharge(db, charge)).currency };
}
