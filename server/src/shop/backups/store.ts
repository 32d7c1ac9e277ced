import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import type { Database, Db } from '../../database/connect.ts';
import { asJsonb } from '../../database/dump.ts';
import { inTurn } from '../../database/lock.ts';
import type { Bucket } from '../../gateways/storage/s3.ts';
import { SetupError } from '../../setup-error.ts';
import { type BackupState, backupState } from './tables.ts';

/** What backups need. It is less than a shop, because they are also made before one can be opened. */
export interface BackupStore {
  database: Pick<Database, 'db' | 'url'> & { kind?: string };
  dataDir: string;
  /** A folder's path, or a bucket. */
  secondPlace: string | Bucket | undefined;
  masterKey: string | undefined;
  now(): number;
}

export const backupsIn = (dataDir: string) => join(dataDir, 'backups');

export const readState = async (db: Db) => (await db.select().from(backupState))[0]?.state ?? {};

/** This is bookkeeping about the machine, not business data. */
export async function noteState(db: Db, state: BackupState) {
  await db
    .insert(backupState)
    .values({ state })
    .onConflictDoUpdate({ target: backupState.only, set: { state: sql`${backupState.state} || excluded.state` } });
}

/** SQL that replaces the whole state, for the transaction that loads a backup. */
export const stateScript = (state: BackupState) => `
  delete from public.backup_state;
  insert into public.backup_state (state) values (${asJsonb(state)})`;

/** One process at a time makes, copies or deletes backups, or touches their key. */
export async function holdingBackups<Result>({ database }: BackupStore, work: () => Promise<Result>) {
  if (database.kind === 'pglite') throw new SetupError('This demo runs on PGlite, which has no backups.');
  return inTurn(database.db, 'backups', work);
}
