import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { SetupError } from '../setup-error.ts';
import { lock, tryLock, withLock } from './file-lock.ts';
import { createCluster, ensureRunning, stop } from './postmaster.ts';
import { findPrograms, installAdvice, OLDEST_MAJOR } from './programs.ts';

/** A running server, held until `release`. */
export type Server = { url: string; release: () => Promise<void> };

export const clusterHome = (dataDir: string) => resolve(dataDir, 'postgres');

/**
 * Holds the private cluster in `dataDir`, creating or starting it if need be. Every user shares one lock, and the one
 * who finds it free on leaving stops the server. Another lock lets only one of them arrive or leave at a time.
 */
export async function holdCluster(dataDir: string): Promise<Server> {
  const home = clusterHome(dataDir);
  const door = `${home}.door.lock`;
  const users = `${home}.users.lock`;
  return withLock(door, async () => {
    const cluster = { home, programs: programsFor(home) };
    if (!existsSync(home)) await createCluster(cluster);
    const url = await ensureRunning(cluster);
    const leave = await lock(users, 'shared');
    const release = () =>
      withLock(door, async () => {
        leave();
        const unlock = tryLock(users, 'exclusive');
        if (unlock) await stop(cluster).finally(unlock);
      });
    return { url, release };
  });
}

export function programsFor(home: string): string {
  const major = existsSync(home) ? Number(readFileSync(join(home, 'data/PG_VERSION'), 'utf8')) : undefined;
  const programs = findPrograms(major);
  if (programs) return programs;
  const need = major
    ? `The data in ${home} needs PostgreSQL ${major}`
    : `Tillroll needs PostgreSQL ${OLDEST_MAJOR} or newer`;
  throw new SetupError(`${need}, which is not on this machine. ${installAdvice(major)}`);
}
