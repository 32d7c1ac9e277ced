import { allow, byPerson, has } from '../access.ts';
import type { Feature } from '../shop.ts';
import { restoreTools } from './tools.ts';

const names = restoreTools.map(({ name }) => name);

export const restoresFeature = (): Feature => ({
  tools: restoreTools,
  rules: [allow('owners-review-a-restore', names, `${has('own')} && ${byPerson}`)],
});
