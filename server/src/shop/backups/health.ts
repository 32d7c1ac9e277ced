import { dayMs, dayOf } from '@tillroll/shared';
import { z } from 'zod';
import { localTool } from '../../runtime/index.ts';
import { operator } from '../access.ts';
import { isRaised, raise, settleAbout } from '../attention/raise.ts';
import { tellStaff } from '../customers/queries.ts';
import { nothing } from '../fields.ts';
import { readSettings } from '../settings/settings.ts';
import type { Shop } from '../shop.ts';
import { waitingKey } from './key.ts';
import { type BackupStore, noteState, readState } from './store.ts';

const about = 'backups';

export const Concern = z.enum(['failed', 'overdue', 'key', 'copy']);

/** How backups stand. With no concerns, the shop would survive the loss of this machine. */
export async function backupHealth(
  { database, dataDir, now }: Pick<BackupStore, 'database' | 'dataDir' | 'now'>,
  installation: Shop['installation'],
) {
  const { last, problems = [], recipient, keyTaken, ownCopies, copiedApart } = await readState(database.db);
  const holds = {
    failed: problems.length > 0,
    overdue: (last?.at ?? installation.createdAt) < now() - 1.5 * dayMs,
    key: !keyTaken || (await waitingKey(dataDir))?.recipient === recipient,
    copy: !ownCopies && !copiedApart,
  };
  const concerns = installation.demo ? [] : Concern.options.filter((concern) => holds[concern]);
  return { last: last ?? null, problems, concerns };
}

export const confirmOwnCopies = ({ db }: Shop) => noteState(db, { ownCopies: true });

export const reportTool = localTool({
  name: 'backups.report',
  input: z.object({ news: z.enum(['failed', 'mended', 'reminder']) }),
  output: nothing,
  async run({ news }, context) {
    if (news === 'mended') await settleAbout(context, about);
    else await tellStaff(context, 'own', { key: 'backups' });
    if (news === 'failed' && !(await isRaised(context.db, about)))
      await raise(context, { kind: 'backup_failed', about, facts: {}, actions: { dismiss: null } });
    return null;
  },
});

/** Owners hear of a failure daily, and of the rest weekly. The day or week names the session, so they hear it once. */
export async function reportBackups(shop: Shop) {
  const { db, runtime, now, log } = shop;
  const { concerns, problems } = await backupHealth(shop.backups, shop.installation);
  if (concerns.includes('failed')) {
    log.error({ problems }, 'Backups are failing');
    const today = dayOf(now(), (await readSettings(db)).timezone);
    await runtime.call(reportTool, { news: 'failed' }, operator, `failed-${today}`);
    return;
  }
  if (await isRaised(db, about)) await runtime.call(reportTool, { news: 'mended' }, operator);
  const week = Math.floor((now() - shop.installation.createdAt) / (7 * dayMs));
  if (concerns.length > 0) await runtime.call(reportTool, { news: 'reminder' }, operator, `reminder-${week}`);
}
