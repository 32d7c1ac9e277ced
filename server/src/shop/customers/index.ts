import { hourMs } from '@tillroll/shared';
import { allow, has } from '../access.ts';
import type { Feature, Shop } from '../shop.ts';
import { forgetOldBlocks, setBlocked } from './blocks.ts';
import { customerFlow } from './flow.ts';
import { forgetCustomer } from './forget.ts';
import { acceptInvitation, invite, revokeInvitation } from './invitations.ts';
import { menusFlow, rewordMenus } from './menus.ts';
import { setRole } from './roles.ts';
import { forgetExpiredTokens } from './tokens.ts';
import { saveTool, setLanguage, syncCustomer } from './tools.ts';

export const customersFeature = (shop: Shop): Feature => ({
  flows: [customerFlow, menusFlow],
  tools: [
    saveTool(shop),
    setLanguage,
    syncCustomer,
    rewordMenus,
    invite,
    revokeInvitation,
    acceptInvitation,
    setRole,
    setBlocked,
  ],
  rules: [
    allow('own-chat', ['customer:ask', 'customer:rename'], 'context.starter == actor.id'),
    allow('own-account', [setLanguage.name, acceptInvitation.name], 'args.customer == actor.id'),
    allow('owners-change-people', [invite.name, revokeInvitation.name, setRole.name], has('own')),
    allow('managers-block', [setBlocked.name], has('customers')),
  ],
  jobs: [
    { name: 'expired tokens', everyMs: hourMs, run: () => forgetExpiredTokens(shop) },
    { name: 'old blocks', everyMs: hourMs, run: () => forgetOldBlocks(shop) },
  ],
  forget: (context, customer) => forgetCustomer(shop, context, customer),
});
