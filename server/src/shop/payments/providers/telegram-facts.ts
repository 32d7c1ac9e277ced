import { and, eq, sql } from 'drizzle-orm';
import type { TelegramCharge } from '../../../gateways/telegram.ts';
import { providerSender } from '../../access.ts';
import type { Shop } from '../../shop.ts';
import { findAttempt } from '../attempts.ts';
import { findCharge } from '../bills.ts';
import { bills, payments } from '../tables.ts';
import { markSwept, report, sweptTo } from './facts.ts';

/** Whether Telegram may charge this customer this much for this payment, now. Approval is not yet payment. */
export async function approveCharge(
  { db, now }: Shop,
  customer: string,
  { payment, amount, currency }: Omit<TelegramCharge, 'reference'>,
) {
  const owed = and(
    eq(bills.customer, customer),
    eq(bills.status, 'open'),
    eq(bills.amount, amount),
    eq(bills.currency, currency),
  );
  const payable = and(
    eq(payments.status, 'open'),
    eq(payments.stopped, false),
    sql`(${payments.sale} ->> 'expiresAt')::bigint > ${now()}`,
  );
  const approved = await db
    .update(payments)
    .set({ approvedAt: now() })
    .from(bills)
    .where(and(eq(payments.id, payment), eq(bills.order, payments.order), owed, payable))
    .returning({ id: payments.id });
  return approved.length > 0;
}

export const reportCharge = (shop: Shop, charge: TelegramCharge, cause: string) =>
  report(shop, 'charge.record', ['telegram', charge.reference], charge, providerSender('telegram', cause));

/** Stars went back: by the shop's own refund, or by an app store's chargeback. Only whole charges ever do. */
export async function reportStarsRefund(shop: Shop, { reference, payment, amount }: TelegramCharge, cause: string) {
  const charge = `stars:${reference}`;
  if (!(await findCharge(shop.db, charge))) {
    if (!(await findAttempt(shop.db, payment))) return;
    await reportCharge(shop, { reference, payment, amount, currency: 'XTR' }, cause);
  }
  const args = { charge, reference, amount, status: 'succeeded' };
  await report(shop, 'refund.observe', ['telegram', reference, 'refunded'], args, providerSender('telegram', cause));
}

/** Reads the Stars ledger on from where it was left, so that a lost update loses nothing. */
export async function sweepStars(shop: Shop) {
  for (let offset = (await sweptTo(shop.db, 'stars')) ?? 0; ; ) {
    const rows = await shop.telegram.starLedger(offset);
    if (rows.length === 0) return;
    // The bot may have sold things before this shop existed.
    for (const row of rows.filter((row) => row !== null).filter(({ at }) => at + 1000 >= shop.installation.createdAt)) {
      await (row.refunded ? reportStarsRefund : reportCharge)(shop, row.charge, 'sweep');
    }
    offset += rows.length;
    await markSwept(shop.db, 'stars', offset);
  }
}
