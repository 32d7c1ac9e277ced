import { allow, has } from '../access.ts';
import type { Feature, Shop } from '../shop.ts';
import { customerFlow } from './flow.ts';
import { acceptInvitation, invite } from './invitations.ts';
import { forgetExpiredTokens } from './tokens.ts';
import { saveCustomer, setLanguage, syncCustomer } from './tools.ts';

export const customersFeature = (shop: Shop): Feature => ({
  flows: [customerFlow],
  tools: [saveCustomer, setLanguage, syncCustomer, invite, acceptInvitation],
  rules: [
    allow('own-chat', ['customer:ask', 'customer:rename'], 'context.starter == actor.id'),
    allow('own-account', [setLanguage.name, acceptInvitation.name], 'args.customer == actor.id'),
    allow('owners-invite', [invite.name], has('own')),
  ],
  jobs: [{ name: 'expired tokens', everyMs: 3600_000, run: () => forgetExpiredTokens(shop) }],
});
