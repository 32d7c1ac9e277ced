import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createTestDatabase } from '../../../tests/support/database.ts';
import { SetupError } from '../setup-error.ts';
import { openDatabase } from './open.ts';
import { findPrograms } from './programs.ts';

vi.mock('./programs.ts', { spy: true });

async function newDataDir() {
  const folder = await mkdtemp(join(tmpdir(), 'tillroll-open-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  return join(folder, "the shop's data");
}

async function open(dataDir, options = {}) {
  const database = await openDatabase({ dataDir, allowPglite: false, ...options });
  onTestFinished(database.close);
  return database;
}

/** Another process, which holds the database until its input ends. */
async function openElsewhere(dataDir) {
  const script = `
    const { openDatabase } = await import(${JSON.stringify(import.meta.resolve('./open.ts'))});
    const { close } = await openDatabase({ dataDir: process.argv[1], allowPglite: false });
    process.stdin.on('end', close).resume();
    console.log('open');`;
  const child = spawn(process.execPath, ['-e', script, dataDir], { stdio: ['pipe', 'pipe', 'inherit'] });
  const exited = once(child, 'exit');
  const close = () => Promise.all([child.stdin.end(), exited]);
  onTestFinished(close);
  await once(child.stdout, 'data');
  return { close, crash: () => Promise.all([child.kill('SIGKILL'), exited]) };
}

const isRunning = (dataDir) => existsSync(join(dataDir, 'postgres/data/postmaster.pid'));
const tablesNamedKept = ({ sql }) => sql`select from pg_tables where tablename = 'kept'`;

function uninstallPostgres() {
  vi.mocked(findPrograms).mockReturnValue(undefined);
  onTestFinished(() => vi.mocked(findPrograms).mockReset());
}

test('a private cluster keeps its data, in a private folder and on loopback', async () => {
  const dataDir = await newDataDir();
  const first = await open(dataDir);
  await first.sql`create table kept ()`;
  await first.close();
  expect(isRunning(dataDir)).toBe(false);

  const second = await open(dataDir);
  expect(second.kind).toBe('cluster');
  expect(await tablesNamedKept(second)).toHaveLength(1);
  const [facts] = await second.sql`select current_setting('listen_addresses') as host, lower('ЧАЙ') as tea`;
  expect(facts).toEqual({ host: '127.0.0.1', tea: 'чай' });
  expect((await stat(dataDir)).mode & 0o777).toBe(0o700);
});

test('processes that open a new folder at once share one cluster, and the last to leave stops it', async () => {
  const dataDir = await newDataDir();
  const [a, b, c] = await Promise.all([1, 2, 3].map(() => openElsewhere(dataDir)));
  await (await open(dataDir)).close();
  await Promise.all([a.close(), b.close()]);
  expect(isRunning(dataDir)).toBe(true);
  await c.close();
  expect(isRunning(dataDir)).toBe(false);
});

test('a cluster that outlived a crash is adopted and later stopped', async () => {
  const dataDir = await newDataDir();
  await (await openElsewhere(dataDir)).crash();
  expect(isRunning(dataDir)).toBe(true);
  await (await open(dataDir)).close();
  expect(isRunning(dataDir)).toBe(false);
});

test('a copy of a running folder gets a server of its own', async () => {
  const [dataDir, copyDir] = [await newDataDir(), await newDataDir()];
  const original = await open(dataDir);
  execFileSync('cp', ['-Rp', dataDir, copyDir]);
  const copy = await open(copyDir);
  await copy.sql`create table kept ()`;
  await copy.close();
  expect(await tablesNamedKept(original)).toHaveLength(0);
});

test('data of another major version says which one to install', async () => {
  const dataDir = await newDataDir();
  await mkdir(join(dataDir, 'postgres/data'), { recursive: true });
  await writeFile(join(dataDir, 'postgres/data/PG_VERSION'), '99\n');
  await expect(open(dataDir, { allowPglite: true })).rejects.toThrow('install postgresql-99');
});

test('without PostgreSQL a real shop is told what to install', async () => {
  uninstallPostgres();
  await expect(open(await newDataDir())).rejects.toThrow('apt-get install postgresql');
});

test('without PostgreSQL the demo runs on PGlite, for one user at a time, and stays on it', async () => {
  const dataDir = await newDataDir();
  uninstallPostgres();
  const first = await open(dataDir, { allowPglite: true });
  await first.sql`create table kept ()`;
  await expect(open(dataDir, { allowPglite: true })).rejects.toThrow('one at a time');
  await first.close();

  vi.mocked(findPrograms).mockReset();
  await expect(open(dataDir)).rejects.toThrow('Choose another DATA_DIR');
  const second = await open(dataDir, { allowPglite: true });
  expect(second.kind).toBe('pglite');
  expect(await tablesNamedKept(second)).toHaveLength(1);
});

test('a URL is used as it is, and no folder is made', async () => {
  const [{ url }, dataDir] = [await createTestDatabase(), await newDataDir()];
  expect((await open(dataDir, { url })).kind).toBe('url');
  expect(existsSync(dataDir)).toBe(false);
});

test.each([
  'hunter2',
  'mysql://tillroll:hunter2@HOST/shop',
  'postgres://tillroll:hunter2@HOST/shop',
  'postgres://tillroll:hunter2/x@HOST/shop',
  'postgres://tillroll:12#hunter2@HOST/shop',
  'postgres://tillroll:hunter2@HOST/shop?target_session_attrs=none',
  'postgres://tillroll:hunter2@localhost/shop?host=/no/such/folder',
])('the URL %s is refused by name and without its password', async (pattern) => {
  const url = pattern.replace('HOST', new URL((await createTestDatabase()).url).host);
  const error = await open(await newDataDir(), { url }).catch((error) => error);
  expect(error).toBeInstanceOf(SetupError);
  expect(error.message).toContain('DATABASE_URL');
  expect(error.message).not.toContain('hunter2');
});
