import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { SetupError } from '../setup-error.ts';
import { connect } from './connect.ts';
import { runProgram } from './run-program.ts';

/** `home` holds `data/`, `password` and `log`; `programs` is the folder of initdb and pg_ctl. */
export type Cluster = { home: string; programs: string };

const USER = 'tillroll';
const START_ATTEMPTS = 8;

/** Builds the cluster beside its place and then moves it in, so that a crash never leaves half of one. */
export async function createCluster({ home, programs }: Cluster): Promise<void> {
  const draft = `${home}.new`;
  await rm(draft, { recursive: true, force: true, maxRetries: 5 });
  await mkdir(draft, { mode: 0o700 });
  await writeFile(join(draft, 'password'), randomBytes(24).toString('hex'), { mode: 0o600, flush: true });
  await runProgram(join(programs, 'initdb'), draft, (folder) => [
    `--pgdata=${folder}/data`,
    `--pwfile=${folder}/password`,
    `--username=${USER}`,
    '--auth=scram-sha-256',
    '--encoding=UTF8',
    '--locale=C',
    ...(process.platform === 'linux' ? ['--lc-ctype=C.UTF-8'] : ['--lc-ctype=en_US.UTF-8']),
  ]);
  await rename(draft, home);
}

/** Returns the cluster's URL, starting its server unless it already runs. */
export async function ensureRunning(cluster: Cluster): Promise<string> {
  for (let attempt = 1; ; attempt++) {
    try {
      return (await runningUrl(cluster.home)) ?? (await start(cluster));
    } catch (error) {
      // Someone may have taken the port, or a server left by a crash may be still starting or stopping.
      if (attempt < START_ATTEMPTS) await setTimeout(attempt * 100);
      else throw await withLogTail(error, cluster);
    }
  }
}

export async function stop({ home, programs }: Cluster): Promise<void> {
  if (!(await runningUrl(home))) return;
  await runProgram(join(programs, 'pg_ctl'), home, (folder) => ['stop', `--pgdata=${folder}/data`, '--mode=fast']);
}

async function start({ home, programs }: Cluster): Promise<string> {
  const port = await freePort();
  const name = await clusterName(home);
  await runProgram(join(programs, 'pg_ctl'), home, (folder) => [
    'start',
    `--pgdata=${folder}/data`,
    `--log=${folder}/log`,
    // Terse errors keep the values of rows out of the log.
    `--options=-h 127.0.0.1 -p ${port} -k '' -c cluster_name=${name} -c log_error_verbosity=terse`,
  ]);
  return urlOf(home, port);
}

async function runningUrl(home: string): Promise<string | undefined> {
  const port = await readPort(home);
  if (!port) return undefined;
  const url = await urlOf(home, port);
  const { sql, close } = connect(url, { max: 1 });
  const [answer] = await sql`show cluster_name`.catch(() => []).finally(close);
  if (!answer) return undefined;
  if (answer.cluster_name === (await clusterName(home))) return url;
  // This folder is a copy, and its pid file leads to the original's server.
  await rm(join(home, 'data/postmaster.pid'));
  return undefined;
}

/** Stays the same when the folder is moved, and differs in a copy. */
async function clusterName(home: string): Promise<string> {
  const { dev, ino } = await stat(home, { bigint: true });
  return `tillroll-${dev}-${ino}`;
}

async function readPort(home: string): Promise<number> {
  const pidFile = await readFile(join(home, 'data/postmaster.pid'), 'utf8').catch(() => '');
  return Number(pidFile.split('\n')[3]);
}

async function urlOf(home: string, port: number): Promise<string> {
  return `postgres://${USER}:${await readFile(join(home, 'password'), 'utf8')}@127.0.0.1:${port}/postgres`;
}

async function freePort(): Promise<number> {
  await using server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const address = server.address();
  if (!address || typeof address === 'string') throw new Error('No free port on loopback');
  return address.port;
}

async function withLogTail(error: unknown, { home }: Cluster): Promise<unknown> {
  if (!(error instanceof SetupError)) return error;
  const path = join(home, 'log');
  const log = await readFile(path, 'utf8').catch(() => '');
  return log ? new SetupError(`${error.message}\n${path} ends with:\n${log.split('\n').slice(-5).join('\n')}`) : error;
}
