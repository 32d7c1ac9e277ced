import { hourMs } from '@tillroll/shared';
import type { Feature, Shop } from '../shop.ts';
import { dropCards, forgetOldCards } from './cards.ts';
import { dropUpdates, forgetOldUpdates } from './updates.ts';

export const chatFeature = (shop: Shop): Feature => ({
  jobs: [
    { name: 'old update ids', everyMs: hourMs, run: () => forgetOldUpdates(shop) },
    { name: 'old cards', everyMs: hourMs, run: () => forgetOldCards(shop) },
  ],
  async forget(context, customer) {
    await dropUpdates(shop, context, customer);
    await dropCards(context.db, customer);
  },
});
