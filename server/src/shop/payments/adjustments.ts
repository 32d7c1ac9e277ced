import { dayOf } from '@tillroll/shared';
import type { LocalContext } from '../../runtime/index.ts';
import { readSettings } from '../settings/settings.ts';
import type { Charge } from './bills.ts';
import { adjustments } from './tables.ts';

type Adjustment = Pick<typeof adjustments.$inferInsert, 'id' | 'kind' | 'amount' | 'reference'> & { currency?: string };

/** Books money that moved with no document to show for it, on the shop's day of the moment. Each id is booked once. */
export async function adjust({ db, now }: LocalContext, charge: Charge, adjustment: Adjustment) {
  const day = dayOf(now, (await readSettings(db)).timezone);
  await db
    .insert(adjustments)
    .values({ charge: charge.id, currency: charge.currency, day, createdAt: now, ...adjustment })
    .onConflictDoNothing();
}
