import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createTestDatabase } from '../../../tests/support/database.ts';
import { migrate } from './migrate.ts';

async function migrationsOf(...statements) {
  const folder = await mkdtemp(join(tmpdir(), 'tillroll-migrations-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  for (const [index, statement] of statements.entries()) {
    const step = join(folder, `2099010100000${index}_step`);
    await mkdir(step);
    await writeFile(join(step, 'migration.sql'), statement);
  }
  return folder;
}

test('a migration that many start at once is applied once', async () => {
  const { db, sql } = await createTestDatabase();
  const folder = await migrationsOf('create table once (n integer)', 'insert into once values (1)');
  await Promise.all(Array.from({ length: 6 }, () => migrate(db, folder)));
  expect(await sql`select from once`).toHaveLength(1);
});

test('a failing migration says why, and leaves nothing behind', async () => {
  const { db, sql } = await createTestDatabase();
  await expect(migrate(db, await migrationsOf('create table once (n integer)', 'select 1 / 0'))).rejects.toThrow(
    'is as it was: division by zero',
  );
  expect(await sql`select from pg_tables where tablename = 'once'`).toHaveLength(0);
});
