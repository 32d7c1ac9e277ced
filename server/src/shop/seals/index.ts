import { hourMs } from '@tillroll/shared';
import { allow, has } from '../access.ts';
import type { Feature, Shop } from '../shop.ts';
import { sealDaily, sealTool } from './seals.ts';

export const sealsFeature = (shop: Shop): Feature => ({
  tools: [sealTool(shop)],
  rules: [allow('owners-seal', ['journal.seal'], has('own'))],
  jobs: [{ name: 'daily seal', everyMs: hourMs, run: () => sealDaily(shop) }],
});
