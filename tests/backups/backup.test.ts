import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { tendBackups } from '@tillroll/server';
import { expect, onTestFinished, test, vi } from 'vitest';
import { confirmKey, showKey } from '../../cli/src/commands/backup.ts';
import { open } from '../../cli/src/open.ts';
import { checkVersion } from '../../server/src/database/migrate.ts';
import { findClients } from '../../server/src/database/programs.ts';
import { textsOf } from '../chat/steps.ts';
import { days } from '../support/durations.ts';
import { scratchFolder } from '../support/process.ts';
import { serveBucket } from './bucket.ts';
import { backupsOf, stoppableShop } from './support.ts';

vi.mock('../../server/src/database/migrate.ts', { spy: true });

const concernsOf = async (owner) => (await owner.get('/staff/backups')).concerns.map(({ code }) => code);
const kindsOf = async (owner) => (await owner.get('/staff/attention')).items.map(({ kind }) => kind);

test('a shop that was never set up backs up once a day across processes, and reminds its owner', async () => {
  const { first, start, env, people, moveClock, takeKey } = await stoppableShop();
  moveClock(days(1));
  const others = [await start(env), await start(env)];
  await people.owner.sees('Take the recovery key off the server');
  await Promise.all([first, ...others].map(({ shop }) => tendBackups(shop)));
  expect(backupsOf(env)).toEqual([expect.stringMatching(/-daily\.age$/)]);
  expect(textsOf(people.owner, /Keep a copy off the server/)).toHaveLength(1);

  const owner = await first.as(people.owner);
  const copy = takeKey();
  await expect(showKey(first.shop, true)).rejects.toThrow('Save it');
  await expect(confirmKey(first.shop, join(env.DATA_DIR, 'recovery.key'))).rejects.toThrow('your own copy');
  await confirmKey(first.shop, copy);
  expect(existsSync(join(env.DATA_DIR, 'recovery.key'))).toBe(false);
  expect(await concernsOf(owner)).toEqual(['copy']);

  await showKey(first.shop, true);
  await expect(confirmKey(first.shop, copy)).rejects.toThrow('not the key');
  expect(await concernsOf(owner)).toEqual(['key', 'copy']);
}, 60_000);

test('old backups go from both places, and no other file does', async () => {
  const folder = scratchFolder();
  const { first, env, owner, moveClock } = await stoppableShop({ BACKUP_TO: folder });
  await first.set({ backupDays: 2 });
  const old = basename(await first.backUp());
  expect(readFileSync(join(folder, old))).toEqual(readFileSync(join(env.DATA_DIR, 'backups', old)));
  // The folder is on the same disk.
  expect(await concernsOf(owner)).toContain('copy');

  const others = ['notes.txt', 'tillroll-2020-01-01T000000.000Z-00000000-daily.age'];
  for (const name of [...others, `${old}.partial`]) writeFileSync(join(folder, name), 'x');
  writeFileSync(join(env.DATA_DIR, 'backups', old.replace('manual', 'before-migration')), 'x');
  moveClock(days(2));
  const { made } = await tendBackups(first.shop);
  expect(backupsOf(env)).toEqual([made.name]);
  expect(readdirSync(folder).sort()).toEqual([...others, made.name]);
}, 60_000);

test('a failed backup leaves no file, keeps the only old one, and is raised until one works', async () => {
  const { first, env, sql, people, moveClock } = await stoppableShop();
  await first.set({ backupDays: 1 });
  const only = basename(await first.backUp());
  moveClock(days(3));
  const keyed = first.shop.backups.database;
  first.shop.backups.database = { ...keyed, url: `${keyed.url}_gone` };
  const { problems } = await tendBackups(first.shop);
  expect(problems).toEqual([expect.stringMatching(/pg_dump failed/), expect.stringMatching(/only backup/)]);
  expect(problems.join()).not.toContain(new URL(keyed.url).password);
  expect(backupsOf(env)).toEqual([only]);
  const owner = await first.as(people.owner);
  await people.owner.sees('pg_dump failed');
  expect(await kindsOf(owner)).toEqual(['backup_failed']);

  first.shop.backups.database = keyed;
  const { made } = await tendBackups(first.shop);
  expect(backupsOf(env)).toEqual([made.name]);
  expect(await sql`select from attention where settled_at is null`).toHaveLength(0);
}, 60_000);

test('a bucket gets whole backups in parts, catches up after a failure, and loses old ones', async () => {
  const bucket = await serveBucket();
  const { first, env, sql, owner, moveClock } = await stoppableShop(bucket.env);
  for (const year of [2020, 2021, 2022]) bucket.files.set(`nightly/photo-${year}.jpg`, Buffer.from('x'));
  const copies = () => [...bucket.files.keys()].filter((key) => key.endsWith('.age')).map((key) => basename(key));
  await sql`insert into files values ('large', ${randomBytes(17 * 2 ** 20)})`;

  bucket.faults.failing = 'complete';
  const large = await first.backUp();
  expect([copies(), bucket.uploads.size]).toEqual([[], 0]);
  expect(await kindsOf(owner)).toEqual(['backup_failed']);

  bucket.faults.failing = '';
  await sql`delete from files`;
  await tendBackups(first.shop);
  expect(bucket.files.get(`nightly/${basename(large)}`).equals(readFileSync(large))).toBe(true);
  expect(await concernsOf(owner)).toEqual(['key']);

  moveClock(days(30));
  await tendBackups(first.shop);
  expect(copies()).toEqual(backupsOf(env));
  expect(bucket.files.size).toBe(4);
}, 120_000);

test('a migration is preceded by a backup, and does not happen if that fails', async () => {
  const { first, env, sql, surroundings } = await stoppableShop();
  await first.stop();
  expect(existsSync(join(env.DATA_DIR, 'backups'))).toBe(false);
  // The shipped migrations now count as missing, and fail on the first table if they are tried.
  await sql`update drizzle.__drizzle_migrations set name = 'older_' || name`;
  // Their new names would pass for a later version's.
  checkVersion.mockResolvedValue();
  onTestFinished(() => checkVersion.mockReset());
  const opening = (more = {}) => open(surroundings({ ...env, ...more }));
  const wasTried = { message: expect.stringMatching(/could not be migrated.*already exists/) };

  writeFileSync(join(env.DATA_DIR, 'backups'), 'in the way');
  await expect(opening()).rejects.toThrow('MIGRATE_WITHOUT_BACKUP=yes');
  await expect(opening({ MIGRATE_WITHOUT_BACKUP: 'yes' })).rejects.toMatchObject(wasTried);
  rmSync(join(env.DATA_DIR, 'backups'));
  mkdirSync(join(env.DATA_DIR, 'backups'));
  await expect(opening()).rejects.toMatchObject(wasTried);
  expect(backupsOf(env)).toEqual([expect.stringMatching(/-before-migration\.age$/)]);

  renameSync(join(env.DATA_DIR, 'master.key'), join(env.DATA_DIR, 'elsewhere'));
  await expect(opening()).rejects.toThrow('has no master.key');
}, 60_000);

test('programs that are too old are named, with what to install', () => {
  expect(() => findClients(99)).toThrow(/only version \d+.*postgresql-client-99/);
});
