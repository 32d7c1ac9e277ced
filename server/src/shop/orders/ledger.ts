import { z } from 'zod';
import type { Sender } from '../../runtime/index.ts';
import { ledgerOf } from '../payments/bills.ts';
import { disputeBlocksRefunds } from '../payments/disputes.ts';
import { Method, RefundStatus } from '../payments/method.ts';
import { providersOf } from '../payments/providers/index.ts';
import { refundContext } from '../payments/refunds/context.ts';
import { reveal } from '../personal.ts';
import type { Shop } from '../shop.ts';
import { getOrder } from './order.ts';
import type { What } from './refunds.ts';

const entry = { id: z.string(), amount: z.int() };

export const Ledger = z
  .object({
    charges: z.array(
      z.object({
        ...entry,
        currency: z.string(),
        method: Method,
        reference: z.string(),
        test: z.boolean(),
        surplus: z.enum(['late', 'double', 'wrong_amount']).nullable(),
        createdAt: z.int(),
      }),
    ),
    refunds: z.array(
      z.object({
        ...entry,
        charge: z.string(),
        status: RefundStatus,
        byHand: z.boolean(),
        reason: z.string().nullable(),
        createdAt: z.int(),
      }),
    ),
    disputes: z.array(z.object({ ...entry, charge: z.string(), stage: z.string(), dueBy: z.int().nullable() })),
    /** What can still be refunded: in all, and of each line in units. */
    refundable: z.int(),
    refundableUnits: z.array(z.int()),
    /** Staff give the money back themselves, and the refund records that. */
    refundsByHand: z.boolean(),
    wholeRefundsOnly: z.boolean(),
    /** How much of what is left the policy lets the reader refund, or ask to. Nothing while a dispute has the money. */
    mayRefund: z.enum(['all', 'part', 'nothing']),
  })
  .meta({ id: 'Ledger' });

export const refundOf = (sender: Sender, order: string, what: z.infer<typeof What>) => ({
  ...sender,
  tool: 'refund.request',
  args: { order, what, reason: null, restock: false },
});

export async function viewLedger(shop: Shop, sender: Sender, id: string) {
  const [order, ledger, gate] = await Promise.all([getOrder(shop.db, id), ledgerOf(shop.db, id), shop.runtime.gate()]);
  const may = (what: z.infer<typeof What>, amount: number) =>
    ledger.kept > 0 &&
    !disputeBlocksRefunds(ledger) &&
    gate.decide(refundOf(sender, id, what), refundContext(id, ledger, amount)).effect !== 'deny';
  const open = await reveal(
    shop,
    ledger.refunds.map(({ reason }) => reason),
  );
  const provider = providersOf(shop)[ledger.charge?.method ?? order.method];
  const returned = ledger.standing.flatMap(({ priced }) => priced?.lines ?? []);
  return Ledger.parse({
    ...ledger,
    refunds: ledger.refunds.map((refund) => ({ ...refund, reason: open(refund.reason) })),
    refundable: ledger.kept,
    refundableUnits: order.priced.lines.map(({ quantity }, line) =>
      returned.reduce((left, back) => left - (back.index === line ? back.quantity : 0), quantity),
    ),
    refundsByHand: !provider.refund,
    wholeRefundsOnly: provider.wholeRefundsOnly ?? false,
    mayRefund: may({ all: true }, ledger.kept)
      ? 'all'
      : !provider.wholeRefundsOnly && may({ amount: 1 }, 1)
        ? 'part'
        : 'nothing',
  });
}
