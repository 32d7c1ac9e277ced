import { hourMs } from '@tillroll/shared';
import { allow } from '../access.ts';
import type { Feature, Shop } from '../shop.ts';
import { forgetOldBuyers, keepCompanyBuyers } from './kept-buyers.ts';
import { followRefund, issueReceipt } from './tools.ts';

export const documentsFeature = (shop: Shop): Feature => ({
  tools: [issueReceipt, followRefund],
  rules: [allow('refunds-get-documents', [followRefund.name], 'actor.role == "flow"')],
  jobs: [{ name: 'old invoice buyers', everyMs: hourMs, run: () => forgetOldBuyers(shop) }],
  forget: keepCompanyBuyers,
});
