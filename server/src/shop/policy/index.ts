import { allow, byPerson, has } from '../access.ts';
import type { Feature, Shop } from '../shop.ts';
import { savePolicyTool } from './versions.ts';

export const policyFeature = (shop: Shop): Feature => ({
  tools: [savePolicyTool(shop)],
  rules: [allow('owners-set-the-policy', ['policy.save'], `${has('own')} && ${byPerson}`)],
});
