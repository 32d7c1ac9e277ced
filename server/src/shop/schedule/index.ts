import { allow, has } from '../access.ts';
import type { Feature } from '../shop.ts';
import { pauseShop } from './pause.ts';

export const scheduleFeature = (): Feature => ({
  tools: [pauseShop],
  rules: [allow('staff-pause-the-shop', [pauseShop.name], has('fulfil'))],
});
