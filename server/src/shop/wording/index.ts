import { allow, has } from '../access.ts';
import type { Feature } from '../shop.ts';
import { reword } from './tools.ts';

export const wordingFeature = (): Feature => ({
  tools: [reword],
  rules: [allow('owners-reword-texts', [reword.name], has('own'))],
});
