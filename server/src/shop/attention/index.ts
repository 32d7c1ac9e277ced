import { allow, has } from '../access.ts';
import type { Feature } from '../shop.ts';
import { raiseIncident, settleItem } from './raise.ts';

/** These undo what they have done. Giving up an order, a refund or a provider's report would leave it half recorded. */
const undoing = ['payment', 'report', 'assistant'];

/** One request by staff, of which nothing is done while it is stuck. */
const requests = '["call.refund.request", "call.catalog.", "call.coupon.", "call.settings.", "call.wording."]';

const isSafeToDrop = `(context.flow in ${JSON.stringify(undoing)} || ${requests}.exists(start, context.flow.startsWith(start)))`;

export const attentionFeature = (): Feature => ({
  tools: [raiseIncident, settleItem],
  rules: [
    allow('runtime-raises', [raiseIncident.name], 'actor.role == "runtime"'),
    allow('managers-settle', [settleItem.name, 'session:retry'], has('refund')),
    allow('managers-give-up', ['session:cancel'], `${has('refund')} && ${isSafeToDrop}`),
  ],
});
