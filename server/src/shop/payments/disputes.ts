import { eq } from 'drizzle-orm';
import { z } from 'zod';
import type { Db } from '../../database/connect.ts';
import { localTool } from '../../runtime/index.ts';
import { raise, settleAbout } from '../attention/raise.ts';
import { nothing } from '../fields.ts';
import { adjust } from './adjustments.ts';
import { announceOrder, type ledgerOf, lockCharge } from './bills.ts';
import { disputes } from './tables.ts';

const isClosed = (stage: string) => ['won', 'lost', 'warning_closed', 'prevented'].includes(stage);

/** An inquiry can be met with a refund. A dispute has taken the money already, unless it was won. */
const tookMoney = (stage: string) => stage === 'lost' || !(isClosed(stage) || stage.startsWith('warning_'));

export const disputeBlocksRefunds = ({ charge, disputes }: Awaited<ReturnType<typeof ledgerOf>>) =>
  disputes.some((dispute) => dispute.charge === charge?.id && tookMoney(dispute.stage));

/** As the provider sees it, whether or not staff have dismissed it. */
export const hasOpenDispute = async (db: Db, order: string) =>
  (await db.select().from(disputes).where(eq(disputes.order, order))).some(({ stage }) => !isClosed(stage));

export const recordDispute = localTool({
  name: 'dispute.record',
  input: z.object({
    id: z.string(),
    charge: z.string(),
    stage: z.string(),
    amount: z.int(),
    dueBy: z.int().nullable(),
    seenAt: z.int(),
    /** Negative where Stripe gave one back. */
    fees: z.array(z.object({ id: z.string(), amount: z.int(), currency: z.string() })).optional(),
  }),
  output: nothing,
  async run({ fees = [], ...seen }, context) {
    const { db } = context;
    const { bill, charge } = await lockCharge(db, seen.charge);
    const { order } = bill;
    const [known] = await db.select().from(disputes).where(eq(disputes.id, seen.id));
    if (known && known.seenAt > seen.seenAt) return null;
    await db
      .insert(disputes)
      .values({ ...seen, order })
      .onConflictDoUpdate({ target: disputes.id, set: seen });
    const reference = seen.id;
    for (const fee of fees)
      await adjust(context, charge, { ...fee, kind: 'dispute_fee', amount: -fee.amount, reference });
    const booked = { id: `${seen.id} ${seen.stage}`, reference };
    if (seen.stage === 'lost') await adjust(context, charge, { ...booked, kind: 'dispute_lost', amount: -seen.amount });
    // A bank can still find for the shop after a loss.
    else if (known?.stage === 'lost' && seen.stage === 'won')
      await adjust(context, charge, { ...booked, kind: 'dispute_won', amount: known.amount });
    // A closed dispute may still carry its deadline, but there is nothing left to answer.
    const dueBy = isClosed(seen.stage) ? null : seen.dueBy;
    const item = {
      order,
      about: seen.id,
      facts: { amount: seen.amount, currency: charge.currency, dueBy },
      actions: { dismiss: null },
    };
    if (isClosed(seen.stage)) await settleAbout(context, seen.id);
    else if (!known || isClosed(known.stage)) await raise(context, { kind: 'dispute', ...item });
    if (seen.stage === 'lost') await raise(context, { kind: 'dispute_lost', ...item });
    announceOrder(context, bill);
    return null;
  },
});
