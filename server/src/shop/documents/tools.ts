import { dayOf } from '@tillroll/shared';
import { eq, sql } from 'drizzle-orm';
import { z } from 'zod';
import type { Db } from '../../database/connect.ts';
import { given, givenAll, prepared } from '../../database/prepared.ts';
import { type LocalContext, localTool } from '../../runtime/index.ts';
import { nothing } from '../fields.ts';
import { tell } from '../notices/outbox.ts';
import { getOrder } from '../orders/order.ts';
import { announceOrder, type Bill, chargesOf, lockRefund } from '../payments/bills.ts';
import { ByHand } from '../payments/method.ts';
import { found } from '../refusal.ts';
import { readSettings, type Settings } from '../settings/settings.ts';
import { creditNoteFor, type Draft, receiptFor, reversalOf, sellerOf } from './snapshots.ts';
import { addToSums, type Share, sharesOfRefund, sharesOfSale } from './sums.ts';
import { counters, documents } from './tables.ts';

export const documentsOf = async (db: Db, order: string) =>
  (await db.select().from(documents).where(eq(documents.order, order))).sort(
    (a, b) => a.snapshot.issuedAt - b.snapshot.issuedAt,
  );

/** Test payments have series of their own, which keeps them out of the books and leaves no gap in them. */
const seriesOf = ({ kind, test }: Draft) => `${test ? 'TEST-' : ''}${kind === 'receipt' ? 'R' : 'C'}`;

/** The series that are in the books. */
export const realSeries = ['R', 'C'];

const takeSerial = prepared((db) =>
  db
    .insert(counters)
    .values({ series: given('series'), last: 1 })
    .onConflictDoUpdate({ target: counters.series, set: { last: sql`${counters.last} + 1` } })
    .returning(),
);

const addDocument = prepared((db) =>
  db.insert(documents).values(givenAll('series', 'serial', 'number', 'order', 'subject', 'day', 'snapshot')),
);

async function issue(
  context: LocalContext,
  settings: Settings,
  { order, customer }: Pick<Bill, 'order' | 'customer'>,
  subject: string,
  draft: Draft,
  shares: Share[],
) {
  const { db, now } = context;
  const series = seriesOf(draft);
  // Numbers that were issued after a backup are unknown to its restore, which therefore counts afresh.
  const prefix = settings.restore ? `${series}-${settings.restore.series}` : series;
  const { last: serial } = found((await takeSerial(db, { series: prefix }))[0]);
  const number = `${prefix}-${String(serial).padStart(6, '0')}`;
  const snapshot = { ...draft, number, issuedAt: now, timezone: settings.timezone, seller: sellerOf(settings) };
  const day = dayOf(now, settings.timezone);
  await Promise.all([
    addDocument(db, { series, serial, number, order, subject, day, snapshot }),
    addToSums(db, { series, day }, snapshot, shares),
    tell(context, customer, { key: 'document', order, document: number }),
  ]);
  announceOrder(context, { order, customer });
}

export const issueReceipt = localTool({
  name: 'document.issueReceipt',
  input: z.object({ order: z.string() }),
  output: nothing,
  async run({ order: id }, context) {
    const { db } = context;
    const [order, charges, settings] = await Promise.all([getOrder(db, id), chargesOf(db, id), readSettings(db)]);
    const charge = charges.find(({ surplus, method }) => surplus === null && !ByHand.safeParse(method).success);
    await issue(
      context,
      settings,
      { order: id, customer: order.customer },
      'payment',
      receiptFor(order, charge?.reference ?? null),
      sharesOfSale(order),
    );
    return null;
  },
});

/** Brings an order's documents into line with how a refund stands now, whatever order its news came in. */
export const followRefund = localTool({
  name: 'document.followRefund',
  input: z.object({ refund: z.string() }),
  output: nothing,
  async run({ refund: id }, context) {
    const { db } = context;
    const { bill, refund } = await lockRefund(db, id);
    const [issued, order, settings] = await Promise.all([
      documentsOf(db, bill.order),
      getOrder(db, bill.order),
      readSettings(db),
    ]);
    const about = (subject: string) => issued.find((document) => document.subject === subject)?.snapshot;
    const [receipt, creditNote] = [about('payment'), about(`${id} succeeded`)];
    const { status, priced, reference, reason } = refund;
    const subject = `${id} ${status}`;
    if (!priced || about(subject)) return null;
    if (!receipt) throw new Error('The order has no receipt yet');
    if (status === 'succeeded')
      await issue(
        context,
        settings,
        bill,
        subject,
        creditNoteFor(receipt, priced, { reference, reason }),
        sharesOfRefund(order, priced, 1),
      );
    if (status === 'failed' && creditNote)
      await issue(context, settings, bill, subject, reversalOf(creditNote), sharesOfRefund(order, priced, -1));
    return null;
  },
});
