import { allow } from '../access.ts';
import type { Feature, Shop } from '../shop.ts';
import { recordTool, recordToolName } from './record.ts';

export const approvalsFeature = (shop: Shop): Feature => ({
  tools: [recordTool(shop)],
  rules: [
    allow('runtime-reports-holds', [recordToolName], 'actor.role == "runtime"'),
    allow('those-asked-answer', ['session:answer'], 'has(context.answerers) && actor.id in context.answerers'),
    allow('askers-withdraw', ['session:answer'], '!args.approve && context.requester == actor.id'),
  ],
});
