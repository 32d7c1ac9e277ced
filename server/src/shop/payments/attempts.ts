import { hourMs } from '@tillroll/shared';
import { and, eq, inArray } from 'drizzle-orm';
import type { Db } from '../../database/connect.ts';
import { given, prepared } from '../../database/prepared.ts';
import type { LocalContext } from '../../runtime/index.ts';
import { refusal } from '../refusal.ts';
import { paymentSession } from './flow.ts';
import type { Sale } from './method.ts';
import { payments } from './tables.ts';

export type Payment = typeof payments.$inferSelect;

const mostAttempts = 10;
/** Stripe's Sessions last a day at most. */
const longestMs = 22 * hourMs;

/** For calls that nobody is waiting on: about two hours of tries before staff are asked. */
export const patiently = { attempts: 32, firstMs: 500, longestMs: 5 * 60_000 };

/** Whether the provider is taking so long over a link that the buyer should be told. */
export const isDelayed = ({ status, sale }: Payment, now: number) =>
  status === 'preparing' && now - sale.since > 12_000;

export const findAttempt = async (db: Db, id: string) =>
  (await db.select().from(payments).where(eq(payments.id, id)))[0];

const attemptRows = prepared((db) =>
  db
    .select()
    .from(payments)
    .where(eq(payments.order, given('order'))),
);

/** An order's attempts, oldest first. */
export async function attemptsOf(db: Db, order: string) {
  const numberOf = ({ id }: Payment) => Number(id.slice(order.length + 1));
  return (await attemptRows(db, { order })).sort((a, b) => numberOf(a) - numberOf(b));
}

/** Changes an attempt if it stands in one of the statuses `from`, and returns it if so. */
export async function moveAttempt(db: Db, id: string, from: Payment['status'][], changes: Partial<Payment>) {
  const [moved] = await db
    .update(payments)
    .set(changes)
    .where(and(eq(payments.id, id), inArray(payments.status, from)))
    .returning();
  return moved;
}

/** Asks an order's attempts to end. True if one that the customer has seen may yet be paid. The bill is locked. */
export async function stopAttempts({ db, signal }: LocalContext, attempts: Payment[]) {
  for (const { id, status, stopped } of attempts) {
    if (status === 'queued' || status === 'preparing')
      await moveAttempt(db, id, [status], { status: 'closed', stopped: true });
    if (status !== 'open' || stopped) continue;
    await moveAttempt(db, id, [status], { stopped: true });
    signal({ ...paymentSession(id), name: 'stop' });
  }
  return attempts.some(({ status }) => status === 'open' || status === 'processing');
}

export const startAttempt = ({ start }: LocalContext, sale: Sale) =>
  start({ ...paymentSession(sale.payment), input: { sale } });

/** Opens a new attempt, which waits its turn if an earlier one can still be paid. The bill is locked. */
export async function openAttempt(
  context: LocalContext,
  order: string,
  terms: Omit<Sale, 'payment' | 'since'>,
  test: boolean,
) {
  const earlier = await attemptsOf(context.db, order);
  if (earlier.length >= mostAttempts) throw refusal('too_many_attempts');
  const waits = await stopAttempts(context, earlier);
  const expiresAt = Math.min(terms.expiresAt, context.now + longestMs);
  const sale = { ...terms, payment: `${order}.${earlier.length + 1}`, since: context.now, expiresAt };
  await context.db
    .insert(payments)
    .values({ id: sale.payment, order, sale, test, status: waits ? 'queued' : 'preparing' });
  if (!waits) startAttempt(context, sale);
}
