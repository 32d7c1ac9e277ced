import { hash } from 'node:crypto';
import { latinDigits } from '@tillroll/shared';
import { and, eq, sql } from 'drizzle-orm';
import { z } from 'zod';
import type { Db } from '../../database/connect.ts';
import { type LocalContext, localTool } from '../../runtime/index.ts';
import { amount, nothing } from '../fields.ts';
import { announce } from '../news.ts';
import { found, refusal } from '../refusal.ts';
import { holdCurrency } from '../settings/settings.ts';
import { coupons, couponUses } from './tables.ts';

export const Code = z.string().regex(/^[\p{L}\p{N}_-]{1,40}$/u);

const time = z
  .int()
  .min(0)
  .max(Date.UTC(9999, 0, 2));

export const Coupon = z.object({
  discount: z.union([
    z.strictObject({ percent: z.number().gt(0).max(100) }),
    z.strictObject({ amount: amount.min(1) }),
  ]),
  /** Milliseconds since 1970. It works from the first, and no longer at the second. */
  startsAt: time.nullable(),
  endsAt: time.nullable(),
  limit: z.int().min(0).max(1e9).nullable(),
  limitPerCustomer: z.int().min(1).max(1e9).nullable(),
});

export const revisionOf = (row: typeof coupons.$inferSelect) => hash('sha256', JSON.stringify(row)).slice(0, 20);

const lockCoupon = async (db: Db, code: string) =>
  (
    await db
      .select()
      .from(coupons)
      .where(eq(coupons.code, latinDigits(code).toUpperCase()))
      .for('no key update')
  )[0];

/** `revision` is that of the coupon which the editor saw, or null if they take the code to be new. */
const Saving = Coupon.extend({ code: Code, revision: z.string().max(64).nullable().optional() });

export async function storeCoupon(context: LocalContext, { code, revision, ...coupon }: z.infer<typeof Saving>) {
  const { db } = context;
  if ('amount' in coupon.discount) await holdCurrency(db);
  if ((coupon.startsAt ?? -1) >= (coupon.endsAt ?? Infinity)) throw refusal('coupon_dates');
  if (revision && revision !== revisionOf(found(await lockCoupon(db, code)))) throw refusal('edited_meanwhile');
  const insert = db.insert(coupons).values({ ...coupon, code: latinDigits(code).toUpperCase() });
  const saved = await (revision === null
    ? insert.onConflictDoNothing()
    : insert.onConflictDoUpdate({ target: coupons.code, set: coupon })
  ).returning();
  if (saved.length === 0) throw refusal('coupon_exists');
  announce(context, { topic: 'catalog', right: 'catalog' });
}

export const saveCoupon = localTool({
  name: 'coupon.save',
  input: Saving,
  output: nothing,
  async run(coupon, context) {
    await storeCoupon(context, coupon);
    return null;
  },
});

export const endCoupon = localTool({
  name: 'coupon.end',
  input: z.object({ code: Code }),
  output: nothing,
  async run({ code }, context) {
    const { db, now } = context;
    const coupon = found(await lockCoupon(db, code));
    const endsAt = Math.min(coupon.endsAt ?? now, now);
    const startsAt = (coupon.startsAt ?? 0) < endsAt ? coupon.startsAt : null;
    await db.update(coupons).set({ startsAt, endsAt }).where(eq(coupons.code, coupon.code));
    announce(context, { topic: 'catalog', right: 'catalog' });
    return null;
  },
});

interface Use {
  code: string;
  customer: string;
  now: number;
}

/** A coupon's discount if this customer may use it now, or else the reason why not. */
export async function judgeCoupon(db: Db, { code, customer, now }: Use) {
  const [coupon] = await db.select().from(coupons).where(eq(coupons.code, code));
  if (!coupon || now < (coupon.startsAt ?? 0)) return 'coupon_unknown';
  if (now >= (coupon.endsAt ?? Infinity)) return 'coupon_expired';
  const uses = eq(couponUses.code, code);
  if (coupon.limit !== null && (await db.$count(couponUses, uses)) >= coupon.limit) return 'coupon_used_up';
  const own = and(uses, eq(couponUses.customer, customer));
  if (coupon.limitPerCustomer !== null && (await db.$count(couponUses, own)) >= coupon.limitPerCustomer)
    return 'coupon_used';
  return coupon.discount;
}

/** Takes one use for an order. The lock makes two buyers of the last use take turns. */
export async function holdCoupon(db: Db, order: string, use: Use) {
  await lockCoupon(db, use.code);
  const verdict = await judgeCoupon(db, use);
  if (typeof verdict === 'string') throw refusal(verdict);
  await db.insert(couponUses).values({ order, code: use.code, customer: use.customer });
}

export async function releaseCoupon(db: Db, order: string) {
  await db.delete(couponUses).where(eq(couponUses.order, order));
}

const isFixed = sql`${coupons.discount} ? 'amount'`;

export const hasFixedCoupons = async (db: Db) => (await db.$count(coupons, isFixed)) > 0;

export async function rescaleCoupons(db: Db, factor: number) {
  const discount = sql`jsonb_build_object('amount', round((${coupons.discount} ->> 'amount')::numeric * ${factor}::numeric))`;
  await db.update(coupons).set({ discount }).where(isFixed);
}
