import { allow, has } from '../access.ts';
import type { Feature, Shop } from '../shop.ts';
import { billTool, stopPayment } from './bill.ts';
import { chase } from './chase.ts';
import { setCurrency } from './currency.ts';
import { orderFlow } from './flow.ts';
import { forgetCompany } from './order.ts';
import { placeTool } from './place.ts';
import { book, close, move } from './progress.ts';
import { observeRefund, refundAllTool, repeatRefundTool, requestRefundTool } from './refunds.ts';

const own = 'context.starter == actor.id';

export const ordersFeature = (shop: Shop): Feature => ({
  flows: [orderFlow],
  tools: [
    placeTool(shop),
    billTool(shop),
    stopPayment,
    book,
    chase,
    refundAllTool(shop),
    move,
    close,
    requestRefundTool(shop),
    repeatRefundTool(shop),
    observeRefund,
    setCurrency,
  ],
  rules: [
    allow('own-order', ['order.place'], 'args.customer == actor.id && args.fulfilment != "counter"'),
    allow('staff-ring-up-sales', ['order.place'], `args.customer == actor.id && ${has('fulfil')}`),
    allow('pay-own-order', ['order:pay'], own),
    allow(
      'cancel-own-order-early',
      ['order:cancel'],
      `${own} && context.state in ["awaiting_payment", "last_chance", "confirmed"]`,
    ),
    allow('staff-fulfil', ['order:accept', 'order:ready', 'order:ship', 'order:done', 'order:cancel'], has('fulfil')),
    allow('managers-refund', ['refund.request', 'refund.repeat'], has('refund')),
    allow('providers-report-refunds', [observeRefund.name], 'actor.role == "provider"'),
    allow('owners-choose-the-currency', [setCurrency.name], has('own')),
  ],
  forget: forgetCompany,
});
