import { eq } from 'drizzle-orm';
import { ledgerOf } from '../payments/bills.ts';
import { RefundStatus } from '../payments/method.ts';
import { keyOfFact } from '../payments/providers/facts.ts';
import { payments } from '../payments/tables.ts';
import type { Shop } from '../shop.ts';

/** Each stage that Stripe reported has a session, and a dispute's row keeps only the last. */
const earlierStages = ['warning_needs_response', 'warning_under_review', 'needs_response', 'under_review', 'lost'];

/** An order's session with those of its payments, refunds and disputes, and those that reported to them, oldest first. */
export async function sessionsOfOrder({ db, runtime: { inspector } }: Shop, order: string) {
  const [own] = await inspector.find([`order:${order}`]);
  if (!own) return [];
  const attempts = await db.select({ id: payments.id }).from(payments).where(eq(payments.order, order));
  const { refunds, disputes } = await ledgerOf(db, order);
  const ids = [
    own.id,
    ...attempts.map(({ id }) => `payment:${id}`),
    ...refunds.flatMap(({ id }) => [
      `refund:${id}`,
      ...RefundStatus.options.map((status) => `call.document.followRefund:${id}.${status}`),
    ]),
    ...disputes.flatMap(({ id, stage: last }) =>
      [...earlierStages, last].map((stage) => `call.dispute.record:${keyOfFact(['stripe', id, stage])}`),
    ),
    // A request that was denied, or waits for approval, has left no row.
    ...(await inspector.withKey('call.refund.request', `${order}.`, own.startedAt)),
  ];
  return inspector.find([...ids, ...(await inspector.causesOf(ids))]);
}
