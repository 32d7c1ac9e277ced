import { z } from 'zod';
import { localTool } from '../../runtime/index.ts';
import { isDisputed } from '../attention/raise.ts';
import { tellStaff } from '../customers/queries.ts';
import { hasOpenDispute } from '../payments/disputes.ts';
import { readSettings } from '../settings/settings.ts';
import { lockOrder, updateOrder } from './order.ts';

const minutes = (count: number) => count * 60_000;

/** What to do about an order that nobody has accepted, and when to look again. */
export const Chase = z.object({ verdict: z.enum(['wait', 'expired', 'unaccepted']), at: z.int().nullable() });

/** Reminds staff of an order, and gives it up once its pickup time has passed with nobody on it. */
export const chase = localTool({
  name: 'order.chase',
  input: z.object({ order: z.string() }),
  output: Chase,
  async run({ order: id }, context) {
    const { db, now } = context;
    const [{ order }, { prepMinutes, restore }] = await Promise.all([lockOrder(db, id), readSettings(db)]);
    const { pickupAt, paidAt, expiresAt } = order;
    const since = order.confirmedAt ?? now;
    // Staff get a quarter of an hour even if payment took until the pickup time. Money that cleared long after it,
    // as a transfer can, may arrive at night, and the order then waits for them.
    const usual =
      pickupAt === null || since > pickupAt + minutes(60) ? Infinity : Math.max(pickupAt, since + minutes(15));
    // An order from before a restore may have been handed over in the time that was lost.
    const deadline = order.createdAt < (restore?.at ?? 0) ? Infinity : usual;
    const expiry = paidAt === null ? expiresAt : Infinity;
    // If a payment gets in the way of the verdict, the order is looked at again.
    const soon = now + minutes(1);
    if (now >= expiry) return { verdict: 'expired', at: soon } as const;
    if (now >= deadline && !(await hasOpenDispute(db, id))) return { verdict: 'unaccepted', at: soon } as const;

    const lastCall = pickupAt === null ? since + minutes(60) : pickupAt - minutes(prepMinutes + 5);
    const reminders = [since + minutes(3), since + minutes(10), lastCall];
    const isDue = reminders.some((time) => time > (order.remindedAt ?? since) && time <= now);
    if (isDue && !(await isDisputed(db, id))) {
      await updateOrder(context, order, { remindedAt: now });
      await tellStaff(context, 'fulfil', { key: 'staff_reminder', order: id });
    }
    const at = Math.min(...[...reminders, deadline, expiry].filter((time) => time > now));
    return { verdict: 'wait', at: at === Infinity ? null : at } as const;
  },
});
