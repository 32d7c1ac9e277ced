import { allow, has } from '../access.ts';
import type { Feature } from '../shop.ts';
import { raiseIncident, settleItem } from './raise.ts';

export const attentionFeature = (): Feature => ({
  tools: [raiseIncident, settleItem],
  rules: [
    allow('runtime-raises', [raiseIncident.name], 'actor.role == "runtime"'),
    allow('managers-settle', [settleItem.name, 'session:retry'], has('refund')),
    allow('managers-give-up-payments', ['session:cancel'], `${has('refund')} && context.flow == "payment"`),
  ],
});
