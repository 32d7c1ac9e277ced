import { createRoute, z } from '@hono/zod-openapi';
import { accepts, done, needs, router } from '../../http/route.ts';
import type { Shop } from '../shop.ts';
import { Code, Coupon, saveCoupon } from './coupons.ts';

export const couponRoutes = ({ runtime }: Shop) =>
  router().openapi(
    createRoute({
      method: 'put',
      path: '/staff/coupons/{code}',
      summary: 'Add or change a coupon',
      ...needs('catalog'),
      request: { params: z.object({ code: Code }), ...accepts(Coupon) },
      responses: done,
    }),
    async (c) => {
      await runtime.call(saveCoupon, { ...c.req.valid('json'), ...c.req.valid('param') }, c.var.sender);
      return c.body(null, 204);
    },
  );
