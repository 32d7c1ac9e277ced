import { allow, has } from '../access.ts';
import type { Feature } from '../shop.ts';
import { linkGroup, unlinkGroup } from './group.ts';

export const groupFeature = (): Feature => ({
  tools: [linkGroup, unlinkGroup],
  rules: [allow('owners-link-the-group', [linkGroup.name, unlinkGroup.name], has('own'))],
});
