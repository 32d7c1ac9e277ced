import { existsSync, readFileSync, rmSync } from 'node:fs';
import { appendFile, mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { clusterHome, holdCluster } from '../../server/src/database/cluster.ts';

/** A private cluster in a temporary folder. It goes on `close`, or at the latest when this process exits. */
export async function startScratchCluster({ fsync }: { fsync: boolean }) {
  const folder = await mkdtemp(join(tmpdir(), 'tillroll-cluster-'));
  process.once('exit', () => discard(folder));
  // The first hold only creates the cluster: the limit on connections is read at start.
  await (await holdCluster(folder)).release();
  await appendFile(join(clusterHome(folder), 'data/postgresql.conf'), `max_connections = 300\nfsync = ${fsync}\n`);
  const { url, release } = await holdCluster(folder);
  return { url, close: () => release().finally(() => discard(folder)) };
}

/** Synchronous, because an interrupted run exits without waiting for anything. */
function discard(folder: string): void {
  try {
    const pidFile = readFileSync(join(clusterHome(folder), 'data/postmaster.pid'), 'utf8');
    process.kill(Number.parseInt(pidFile, 10), 'SIGQUIT');
  } catch {
    // The server has already stopped.
  }
  // A file that the dying server deletes first makes rmSync give up silently.
  while (existsSync(folder)) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}

export function withDatabaseName(url: string, name: string): string {
  return new URL(`/${name}`, url).href;
}
