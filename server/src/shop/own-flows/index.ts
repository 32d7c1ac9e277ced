import { eq } from 'drizzle-orm';
import { allow, byPerson, has, ownFlowRole, Role } from '../access.ts';
import { emit } from '../events.ts';
import type { Feature, Shop } from '../shop.ts';
import { clockFlow, strike } from './clock.ts';
import { admit, noteProblem } from './limits.ts';
import { addFlowTool, removeFlow, reviewFlow, switchFlow } from './manage.ts';
import { answerTool, ask, readAnswer, say } from './messages.ts';
import { shopTools } from './shop-tools.ts';
import { flowMessages, flowUsage } from './tables.ts';
import { webhookTool } from './webhook.ts';

const namesOf = (tools: { name: string }[]) => tools.map(({ name }) => name);

/** What each flow may call beyond its own bookkeeping is a rule that its approval installs. */
export function ownFlowsFeature(shop: Shop): Feature {
  const managing = [addFlowTool(shop), reviewFlow, switchFlow, removeFlow];
  const bookkeeping = [noteProblem, readAnswer];
  return {
    flows: [clockFlow],
    tools: [
      ...managing,
      ...bookkeeping,
      ...shopTools(shop),
      admit,
      say,
      ask,
      answerTool(shop),
      webhookTool(shop),
      strike,
    ],
    rules: [
      allow('owners-keep-flows', namesOf(managing), `${has('own')} && ${byPerson}`),
      allow('own-flows-keep-count', namesOf(bookkeeping), `actor.role == "${ownFlowRole}"`),
      allow('flows-check-their-starter', [admit.name], 'true'),
      allow('people-answer-flows', ['flow.answer'], `actor.role in ${JSON.stringify(Role.options)}`),
    ],
    async forget(context, customer) {
      await context.db.delete(flowMessages).where(eq(flowMessages.customer, customer));
      await context.db.delete(flowUsage).where(eq(flowUsage.person, customer));
      emit(context, 'customer.erased', customer, { customer });
    },
  };
}
