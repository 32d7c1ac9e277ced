import { allow, has } from '../access.ts';
import type { Feature } from '../shop.ts';
import { endCoupon, saveCoupon } from './coupons.ts';

export const couponsFeature = (): Feature => ({
  tools: [saveCoupon, endCoupon],
  rules: [allow('managers-keep-coupons', [saveCoupon.name, endCoupon.name], has('catalog'))],
});
