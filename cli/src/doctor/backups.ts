import { texts } from '@tillroll/locales';
import { backupHealth, clientsFor, type Database, type Installation } from '@tillroll/server';
import { createI18n } from '@tillroll/shared';
import type { Surroundings } from '../open.ts';
import { ok, problem, warning } from './finding.ts';

export async function checkBackups({ environment, now }: Surroundings, database: Database, installation: Installation) {
  await clientsFor(database);
  const { last, concerns, problems } = await backupHealth(
    { database, dataDir: environment.dataDir, now },
    installation,
  );
  const newest = last ? `The newest was made at ${new Date(last.at).toISOString()}.` : 'There is none yet.';
  if (concerns.length === 0) return ok(newest);
  const t = createI18n(texts).getFixedT('en', 'backups');
  const advice = concerns.map((code) => `${t(`concern.${code}.title`)}. ${t(`concern.${code}.text`)}`);
  const failing = concerns.includes('failed') || concerns.includes('overdue');
  return (failing ? problem : warning)([newest, ...problems].join(' '), advice.join('\n'));
}
