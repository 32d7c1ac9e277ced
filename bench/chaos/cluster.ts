import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { clusterHome, holdCluster } from '../../server/src/database/cluster.ts';
import { findPrograms } from '../../server/src/database/programs.ts';
import { runProgram } from '../../server/src/database/run-program.ts';

/** A private cluster with PostgreSQL's own settings, so fsync is on. It keeps its port when it restarts. */
export async function startCluster(folder: string) {
  const home = clusterHome(folder);
  const { url, release } = await holdCluster(folder);
  const quit = () =>
    process.kill(Number.parseInt(readFileSync(join(home, 'data/postmaster.pid'), 'utf8'), 10), 'SIGQUIT');
  process.once('exit', quit);
  return {
    url,
    /** An `immediate` restart is a crash: the server comes back through recovery. */
    restart: (mode: 'fast' | 'immediate') =>
      runProgram(join(findPrograms() ?? '', 'pg_ctl'), home, (path) => [
        'restart',
        `--pgdata=${path}/data`,
        `--log=${path}/log`,
        `--mode=${mode}`,
      ]),
    [Symbol.asyncDispose]: () => release().finally(() => process.off('exit', quit)),
  };
}
