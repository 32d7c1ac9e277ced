import { eq, or } from 'drizzle-orm';
import { allow, byPerson, has } from '../access.ts';
import type { Feature, Shop } from '../shop.ts';
import { assistantFlow } from './flow.ts';
import { makeToken, revokeToken } from './mcp/tokens.ts';
import { modelSteps } from './model/steps.ts';
import { assistantTurns, mcpTokens, modelUsage } from './tables.ts';
import { actTool, thinkTool } from './think.ts';
import { check, drop, finish, open, resume } from './tools.ts';
import { dropTurns } from './turns.ts';

export const assistantFeature = (shop: Shop): Feature => ({
  flows: [assistantFlow],
  tools: [
    ...[open, thinkTool(shop), actTool(shop), resume, check, finish, drop],
    ...[...modelSteps(shop), makeToken, revokeToken],
  ],
  rules: [
    allow('own-assistant', [open.name], `args.person == actor.id && ${byPerson}`),
    allow('answers-resume-the-assistant', [resume.name], 'actor.role == "flow" && actor.id == "call.approval.record"'),
    allow('staff-keep-tokens', [makeToken.name, revokeToken.name], `${has('orders')} && ${byPerson}`),
  ],
  async forget(context, customer) {
    await dropTurns(context, or(eq(assistantTurns.person, customer), eq(assistantTurns.byStaff, true)));
    await context.db.delete(modelUsage).where(eq(modelUsage.payer, customer));
    await context.db.delete(mcpTokens).where(eq(mcpTokens.person, customer));
  },
});
