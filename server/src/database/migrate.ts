import { join } from 'node:path';
import { migrate as applyMigrations } from 'drizzle-orm/postgres-js/migrator';
import { type Db, sqlOf } from './connect.ts';

const shippedMigrations = join(import.meta.dirname, '../../../drizzle');

/** Applies the missing migrations, all or none. Processes that start together take turns. */
export async function migrate(db: Db, migrationsFolder = shippedMigrations): Promise<void> {
  await db.transaction(async (tx) => {
    await sqlOf(tx)`select pg_advisory_xact_lock(hashtextextended('tillroll migrations', 0))`;
    await applyMigrations(tx, { migrationsFolder });
  });
}
