import { allow, has } from '../access.ts';
import type { Feature } from '../shop.ts';
import { saveCoupon } from './coupons.ts';

export const couponsFeature = (): Feature => ({
  tools: [saveCoupon],
  rules: [allow('managers-keep-coupons', [saveCoupon.name], has('catalog'))],
});
