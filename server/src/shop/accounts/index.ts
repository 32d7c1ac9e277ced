import { allow, has } from '../access.ts';
import type { Feature } from '../shop.ts';
import { moveAccounts } from './move.ts';

export const accountsFeature = (): Feature => ({
  tools: [moveAccounts],
  rules: [allow('owners-move-accounts', [moveAccounts.name], has('own'))],
});
