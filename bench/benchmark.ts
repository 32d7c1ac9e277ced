import { spawnSync } from 'node:child_process';
import { availableParallelism, cpus, totalmem } from 'node:os';
import { join } from 'node:path';
import type { Sql } from 'postgres';
import { SetupError } from '../server/src/setup-error.ts';

/** The default export of `bench/NAME/main.ts`. `--json` prints `rows`; people get `text`. */
export type Benchmark = (options: {
  quick: boolean;
  only: string[] | undefined;
  seed: number;
  minutes: number | undefined;
}) => Promise<{ rows: object[]; text: string; failed?: boolean }>;

export const peersFolder = join(import.meta.dirname, 'peers');

export function installPeers(): void {
  const { status } = spawnSync('pnpm', ['install', '--frozen-lockfile'], { cwd: peersFolder, stdio: ['ignore', 2, 2] });
  if (status !== 0) throw new SetupError(`Could not install the peers. Try "pnpm install" in ${peersFolder}.`);
}

export function describeMachine(): string {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  const system = `${process.platform} ${process.arch}, Node ${process.versions.node}`;
  return `${availableParallelism()} cores of ${cpus()[0]?.model}, ${memory}, ${system}`;
}

export async function describePostgres(sql: Sql): Promise<string> {
  const [server] = await sql`select format('PostgreSQL %s, fsync %s, synchronous_commit %s',
    split_part(version(), ' ', 2), current_setting('fsync'), current_setting('synchronous_commit')) as description`;
  return server?.description;
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = sorted.slice(Math.floor((sorted.length - 1) / 2), Math.floor(sorted.length / 2) + 1);
  return middle.reduce((sum, value) => sum + value, 0) / middle.length;
}
