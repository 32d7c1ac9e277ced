import { allow } from '../access.ts';
import type { Feature } from '../shop.ts';
import { followRefund, issueReceipt } from './tools.ts';

export const documentsFeature = (): Feature => ({
  tools: [issueReceipt, followRefund],
  rules: [allow('refunds-get-documents', [followRefund.name], 'actor.role == "flow"')],
});
