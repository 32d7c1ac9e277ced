import { createRoute, z } from '@hono/zod-openapi';
import { accepts, answers, done, needs, router } from '../../http/route.ts';
import { endOfDay, startOfDay } from '../days.ts';
import { readSettings } from '../settings/settings.ts';
import type { Shop } from '../shop.ts';
import { Code, endCoupon, saveCoupon } from './coupons.ts';
import { CouponView, listCoupons } from './list.ts';

const params = z.object({ code: Code });
const { startsAt, endsAt } = saveCoupon.input.shape;
const day = z.iso.date().refine((date) => date > '1971' && date < '9999', 'is too far away');

/** A time can also be given as a day of the shop's: the first on which the coupon works, and the last. */
const Edited = saveCoupon.input.omit({ code: true }).extend({ startsAt: startsAt.or(day), endsAt: endsAt.or(day) });

export const couponRoutes = ({ db, runtime, now }: Shop) =>
  router()
    .openapi(
      createRoute({
        method: 'get',
        path: '/staff/coupons',
        summary: 'All coupons, with their uses',
        ...needs('catalog'),
        responses: answers(z.object({ items: z.array(CouponView) })),
      }),
      async (c) => c.json({ items: await listCoupons(db, now()) }, 200),
    )
    .openapi(
      createRoute({
        method: 'put',
        path: '/staff/coupons/{code}',
        summary: 'Add or change a coupon',
        ...needs('catalog'),
        request: { params, ...accepts(Edited) },
        responses: done,
      }),
      async (c) => {
        const { startsAt, endsAt, ...coupon } = c.req.valid('json');
        const { timezone } = await readSettings(db);
        const times = {
          startsAt: typeof startsAt === 'string' ? startOfDay(startsAt, timezone) : startsAt,
          endsAt: typeof endsAt === 'string' ? endOfDay(endsAt, timezone) : endsAt,
        };
        await runtime.call(saveCoupon, { ...coupon, ...times, ...c.req.valid('param') }, c.var.sender);
        return c.body(null, 204);
      },
    )
    .openapi(
      createRoute({
        method: 'post',
        path: '/staff/coupons/{code}/end',
        summary: 'End a coupon now; orders that have it keep it',
        ...needs('catalog'),
        request: { params },
        responses: done,
      }),
      async (c) => {
        await runtime.call(endCoupon, c.req.valid('param'), c.var.sender);
        return c.body(null, 204);
      },
    );
