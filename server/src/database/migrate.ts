import { join } from 'node:path';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { migrate as applyMigrations } from 'drizzle-orm/postgres-js/migrator';
import { reasonOf, SetupError } from '../setup-error.ts';
import { type Db, sqlOf } from './connect.ts';
import { inTurn } from './lock.ts';

const shippedMigrations = join(import.meta.dirname, '../../../drizzle');

const knownMigrations = (migrationsFolder = shippedMigrations) =>
  readMigrationFiles({ migrationsFolder }).map(({ name }) => name);

export async function appliedMigrations(db: Db) {
  const sql = sqlOf(db);
  const [table] = await sql`select to_regclass('drizzle.__drizzle_migrations') is not null as present`;
  const rows = table?.present ? await sql<{ name: string }[]>`select name from drizzle.__drizzle_migrations` : [];
  return rows.map(({ name }) => name);
}

/** Refuses data that has been through a migration which this version does not have. */
export function refuseIfNewer(what: string, migrations: string[]) {
  const known = knownMigrations();
  if (!migrations.every((name) => known.includes(name)))
    throw new SetupError(`${what} is from a newer Tillroll. Install that version, or a later one.`);
}

export const checkVersion = async (db: Db) => refuseIfNewer('The database', await appliedMigrations(db));

/** No process migrates, and so none starts, until the work is done. */
export const holdingMigrations = <Result>(db: Db, work: (tx: Db) => Promise<Result>) => inTurn(db, 'migrations', work);

/**
 * Applies the missing migrations, all or none. Processes that start together take turns.
 * `beforeChange` runs first if a database that was migrated before is about to change, and its error stops that.
 */
export async function migrate(db: Db, migrationsFolder = shippedMigrations, beforeChange?: () => Promise<unknown>) {
  await holdingMigrations(db, async (tx) => {
    const applied = await appliedMigrations(tx);
    if (knownMigrations(migrationsFolder).every((name) => applied.includes(name))) return;
    if (applied.length > 0) await beforeChange?.();
    await applyMigrations(tx, { migrationsFolder }).catch((error) => {
      throw new SetupError(`The database could not be migrated, and is as it was: ${reasonOf(error.cause ?? error)}`);
    });
  });
}
