import { allow, has } from '../access.ts';
import type { Feature } from '../shop.ts';
import { changeSettings } from './tools.ts';

export const settingsFeature = (): Feature => ({
  tools: [changeSettings],
  rules: [allow('owners-change-settings', [changeSettings.name], has('own'))],
});
