import { z } from 'zod';
import { localTool, remoteTool } from '../../../runtime/index.ts';
import { nothing } from '../../fields.ts';
import { found, refusal } from '../../refusal.ts';
import type { Shop } from '../../shop.ts';
import { patiently } from '../attempts.ts';
import { lockRefund } from '../bills.ts';
import { Refunding, RefundOutcome } from '../method.ts';
import { providersOf } from '../providers/index.ts';
import { contextOfRefund, RefundContext } from './context.ts';
import { settleRefund } from './refunds.ts';

const record = localTool({
  name: 'refund.record',
  input: z.object({ refund: z.string(), outcome: RefundOutcome, problem: z.string().nullable() }),
  output: nothing,
  async run({ refund: id, outcome, problem }, context) {
    const { bill, refund } = await lockRefund(context.db, id);
    // A refused retry says nothing against a refund that the provider has reported meanwhile.
    if (problem === null || refund.reference === null)
      await settleRefund(context, bill, refund, outcome, problem ?? undefined);
    return null;
  },
});

const confirm = localTool({
  name: 'refund.confirm',
  input: z.object({ refund: z.string() }),
  output: nothing,
  context: contextOfRefund,
  contextSchema: RefundContext,
  async run({ refund: id }, context) {
    const { bill, refund } = await lockRefund(context.db, id);
    await context.recheck();
    if (!refund.byHand) throw refusal('not_allowed_now');
    await settleRefund(context, bill, refund, { status: 'succeeded', reference: null });
    return null;
  },
});

export const refundTools = (shop: Shop) => [
  remoteTool({
    name: 'refund.send',
    input: Refunding,
    output: RefundOutcome,
    origin: 'provider',
    retry: patiently,
    run: (refunding, attempt) => found(providersOf(shop)[refunding.method].refund)(refunding, attempt),
  }),
  record,
  confirm,
];
