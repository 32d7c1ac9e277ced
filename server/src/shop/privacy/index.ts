import { allow, has } from '../access.ts';
import type { Feature, Shop } from '../shop.ts';
import { eraseTool, resumeErasures, resumeTool, withdrawErasure } from './erase.ts';

export const privacyFeature = (shop: Shop): Feature => ({
  tools: [eraseTool(shop), withdrawErasure, resumeTool(shop)],
  rules: [
    allow('own-erasure', ['privacy.erase', withdrawErasure.name], 'args.customer == actor.id'),
    allow('owners-erase', ['privacy.erase', withdrawErasure.name, 'privacy.resume'], has('own')),
  ],
  jobs: [{ name: 'waiting erasures', everyMs: 60_000, run: () => resumeErasures(shop) }],
});
