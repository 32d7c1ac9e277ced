import { allow, has } from '../access.ts';
import type { Feature, Shop } from '../shop.ts';
import { reportTool } from './health.ts';
import { roundMs, tendBackups } from './round.ts';

/** A shop in its first hour has little to lose, and no owner yet to remind. */
const wantsBackups = ({ installation, now }: Shop) => !installation.demo && now() - installation.createdAt >= roundMs;

export const backupsFeature = (shop: Shop): Feature => ({
  tools: [reportTool],
  rules: [allow('owners-hear-of-backups', [reportTool.name], has('own'))],
  jobs: [{ name: 'backups', everyMs: roundMs, always: true, run: async () => wantsBackups(shop) && tendBackups(shop) }],
});
