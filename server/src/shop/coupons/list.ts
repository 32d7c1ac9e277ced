import { dayOf } from '@tillroll/shared';
import { asc, eq } from 'drizzle-orm';
import { z } from 'zod';
import type { Db } from '../../database/connect.ts';
import { readSettings } from '../settings/settings.ts';
import { Coupon, revisionOf } from './coupons.ts';
import { coupons, couponUses } from './tables.ts';

const Status = z.enum(['active', 'scheduled', 'usedUp', 'ended']);

export const CouponView = Coupon.extend({
  code: z.string(),
  revision: z.string(),
  status: Status,
  /** Orders that have it, unpaid ones included. */
  uses: z.int(),
  /** The first and the last day on which it works, in the shop's time zone. */
  firstDay: z.string().nullable(),
  lastDay: z.string().nullable(),
}).meta({ id: 'Coupon' });

function statusOf({ startsAt, endsAt, limit }: z.infer<typeof Coupon>, uses: number, now: number) {
  if (now >= (endsAt ?? Infinity)) return Status.enum.ended;
  if (uses >= (limit ?? Infinity)) return Status.enum.usedUp;
  return now < (startsAt ?? 0) ? Status.enum.scheduled : Status.enum.active;
}

/** Those that work come first. */
export async function listCoupons(db: Db, now: number): Promise<z.infer<typeof CouponView>[]> {
  const { timezone } = await readSettings(db);
  const rows = await db
    .select({ coupon: coupons, uses: db.$count(couponUses, eq(couponUses.code, coupons.code)) })
    .from(coupons)
    .orderBy(asc(coupons.code));
  return rows
    .map(({ coupon, uses }) => ({
      ...{ ...coupon, uses, revision: revisionOf(coupon), status: statusOf(coupon, uses, now) },
      firstDay: coupon.startsAt === null ? null : dayOf(coupon.startsAt, timezone),
      lastDay: coupon.endsAt === null ? null : dayOf(coupon.endsAt - 1, timezone),
    }))
    .sort((a, b) => Status.options.indexOf(a.status) - Status.options.indexOf(b.status));
}
