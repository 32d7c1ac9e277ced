import type { Feature, Shop } from '../shop.ts';
import { dropUpdates, forgetOldUpdates } from './updates.ts';

export const chatFeature = (shop: Shop): Feature => ({
  jobs: [{ name: 'old update ids', everyMs: 3600_000, run: () => forgetOldUpdates(shop) }],
  forget: (context, customer) => dropUpdates(shop, context, customer),
});
