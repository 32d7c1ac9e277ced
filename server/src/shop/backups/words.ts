import { timeFormatter } from '@tillroll/shared';
import { z } from 'zod';
import { readSettings } from '../settings/settings.ts';
import type { Shop } from '../shop.ts';
import { backupHealth, Concern } from './health.ts';

/** The back office, the bot and the command all show the same words, so they are chosen here. */
export async function wordsFor({ db, texts }: Shop, language: string) {
  await texts.ready();
  const settings = await readSettings(db);
  const format = timeFormatter(language, settings.timezone);
  const t = texts.i18n(language).getFixedT(language, ['backups', 'common'] as const);
  return { t, settings, time: (at: number) => format(at, 'deadline') };
}

export const Backups = z
  .object({
    lastAt: z.int().nullable(),
    summary: z.string(),
    concerns: z.array(z.object({ code: Concern, title: z.string(), text: z.string() })),
    /** Why the last round failed, in technical words. */
    problems: z.array(z.string()),
  })
  .meta({ id: 'Backups' });

export async function describeBackups(shop: Shop, language: string): Promise<z.infer<typeof Backups>> {
  const [{ t, time, settings }, { last, concerns, problems }] = await Promise.all([
    wordsFor(shop, language),
    backupHealth(shop.backups, shop.installation),
  ]);
  const newest = last ? t('last', { time: time(last.at) }) : t('none');
  return {
    lastAt: last?.at ?? null,
    summary: shop.installation.demo ? t('demo') : `${newest} ${t('daily', { backupDays: settings.backupDays })}`,
    concerns: concerns.map((code) => ({ code, title: t(`concern.${code}.title`), text: t(`concern.${code}.text`) })),
    problems,
  };
}
