import { dayMs } from '@tillroll/shared';
import { eq, inArray, lte, sql } from 'drizzle-orm';
import { z } from 'zod';
import type { StripeGateway } from '../../gateways/stripe/index.ts';
import { localTool } from '../../runtime/index.ts';
import { providerSender } from '../access.ts';
import { nothing } from '../fields.ts';
import type { Shop } from '../shop.ts';
import { report, skipRefused } from './providers/facts.ts';
import { charges } from './tables.ts';

const askedAtOnce = 10;
const mostHurriedRounds = 20;
const patienceMs = 30 * dayMs;

export const recordFees = localTool({
  name: 'charge.recordFees',
  input: z.object({ fees: z.array(z.object({ charge: z.string(), amount: z.int(), currency: z.string() })) }),
  output: nothing,
  async run({ fees }, { db }) {
    for (const { charge, amount, currency } of fees.toSorted((a, b) => (a.charge < b.charge ? -1 : 1)))
      await db
        .update(charges)
        .set({ fee: amount, feeCurrency: currency, feeCheckAt: null })
        .where(eq(charges.id, charge));
    return null;
  },
});

/**
 * Asks Stripe for the fees of a few charges, since it works a fee out only some time after the payment. One that has
 * none yet is asked about less often as it ages, and not after 30 days. Returns whether there may be more to ask about.
 */
export async function checkFees(shop: Shop, stripe: StripeGateway) {
  const { db } = shop;
  const now = shop.now();
  const age = sql`(${now} - ${charges.createdAt})`;
  const due = db
    .select({ id: charges.id })
    .from(charges)
    .where(lte(charges.feeCheckAt, now))
    .orderBy(charges.feeCheckAt)
    .limit(askedAtOnce);
  const claimed = await db
    .update(charges)
    .set({ feeCheckAt: sql`case when ${age} < ${patienceMs} then ${now + 60_000}::bigint + ${age} / 4 end` })
    .where(inArray(charges.id, due.for('no key update', { skipLocked: true })))
    .returning();
  const answers = await Promise.all(claimed.map(({ reference }) => stripe.feeOf(reference).catch(skipRefused)));
  const fees = claimed.flatMap(({ id }, index) => (answers[index] ? { charge: id, ...answers[index] } : []));
  const identity = ['fees', ...fees.map(({ charge }) => charge)];
  if (fees.length > 0) await report(shop, recordFees.name, identity, { fees }, providerSender('stripe', 'sweep'));
  return claimed.length === askedAtOnce;
}

/** Asks now for the fees that the sweep would come to next. If Stripe does not answer, they stay unknown. */
export async function hurryFees(shop: Shop) {
  const stripe = await shop.stripe.current();
  try {
    for (let round = 0; stripe && round < mostHurriedRounds; round++) if (!(await checkFees(shop, stripe))) return;
  } catch (err) {
    shop.log.warn({ err }, 'Stripe could not be asked for its fees');
  }
}
