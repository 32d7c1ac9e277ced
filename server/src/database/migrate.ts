import { join } from 'node:path';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { migrate as applyMigrations } from 'drizzle-orm/postgres-js/migrator';
import { type Db, sqlOf } from './connect.ts';
import { inTurn } from './lock.ts';

const shippedMigrations = join(import.meta.dirname, '../../../drizzle');

export const knownMigrations = (migrationsFolder = shippedMigrations) =>
  readMigrationFiles({ migrationsFolder }).map(({ name }) => name);

export async function appliedMigrations(db: Db) {
  const sql = sqlOf(db);
  const [table] = await sql`select to_regclass('drizzle.__drizzle_migrations') is not null as present`;
  const rows = table?.present ? await sql<{ name: string }[]>`select name from drizzle.__drizzle_migrations` : [];
  return rows.map(({ name }) => name);
}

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
    await applyMigrations(tx, { migrationsFolder });
  });
}
