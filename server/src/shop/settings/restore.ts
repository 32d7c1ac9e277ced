import type { Db } from '../../database/connect.ts';
import { asJsonb } from '../../database/dump.ts';
import { readSettings } from './settings.ts';

/** The last time that a backup took the database's place. */
export interface Restore {
  at: number;
  backupAt: number;
  /** Sets the numbers of documents, and signed links, apart from those that the backup does not know. */
  series: string;
  /** Until it is `done` the shop is paused. */
  stage: 'loaded' | 'review' | 'done';
  reviewed: string[];
  /** Whether the providers have answered which payments were made since. */
  searched: boolean;
  /** Customers whom the replaced database had erased. */
  erased: string[];
  /** The newest seal and notice in the backup. */
  lastSeal?: number;
  lastNotice?: number;
}

/** SQL that records a restore, for the transaction that loads its data. */
export const restoreScript = (restore: Restore) => `
  insert into public.settings as old (chosen) values (${asJsonb({ restore })})
  on conflict ("only") do update set chosen = old.chosen || excluded.chosen`;

export const isInReview = (restore: Restore | null): restore is Restore => restore !== null && restore.stage !== 'done';

/** A restore refuses while a server runs, so a process that has seen no review under way need never ask again. */
export async function watchRestore(db: Db) {
  let { restore } = await readSettings(db);
  return {
    series: restore?.series,
    async inReview() {
      if (isInReview(restore)) ({ restore } = await readSettings(db));
      return isInReview(restore);
    },
  };
}
