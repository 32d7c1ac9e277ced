import { allow, has } from '../access.ts';
import type { Feature, Shop } from '../shop.ts';
import { giveBackTool, recordByHandTool, recordChargeTool } from './charges.ts';
import { recordDispute } from './disputes.ts';
import { recordFees } from './fees.ts';
import { paymentFlow } from './flow.ts';
import { lookUpTool, stripeJobs } from './providers/stripe-watch.ts';
import { sweepStars } from './providers/telegram-facts.ts';
import { refundFlow } from './refunds/flow.ts';
import { refundTools } from './refunds/tools.ts';
import { paymentTools } from './tools.ts';

export const paymentsFeature = (shop: Shop): Feature => ({
  flows: [paymentFlow, refundFlow],
  tools: [
    ...paymentTools(shop),
    ...refundTools(shop),
    recordChargeTool(shop),
    recordByHandTool(shop),
    giveBackTool(shop),
    recordFees,
    recordDispute,
    lookUpTool(shop),
  ],
  rules: [
    allow(
      'providers-report',
      ['stripe.lookUp', 'charge.record', recordFees.name, 'dispute.record'],
      'actor.role == "provider"',
    ),
    allow('staff-take-payment', ['charge.recordByHand'], has('fulfil')),
    allow('managers-confirm-refunds', ['refund.confirm', 'charge.giveBack'], has('refund')),
  ],
  jobs: [...stripeJobs(shop), { name: 'Stars ledger', everyMs: 60_000, run: () => sweepStars(shop) }],
});
