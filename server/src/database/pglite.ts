import { existsSync } from 'node:fs';
import { mkdtemp, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { SetupError } from '../setup-error.ts';
import type { Server } from './cluster.ts';
import { tryLock } from './file-lock.ts';

export const pgliteHome = (dataDir: string) => resolve(dataDir, 'pglite');

/** Runs PGlite inside this process. Two of them on one folder would corrupt it, so the second is refused. */
export async function holdPglite(dataDir: string): Promise<Server> {
  const home = pgliteHome(dataDir);
  const unlock = tryLock(`${home}.lock`, 'exclusive');
  if (!unlock) {
    throw new SetupError(
      `Another Tillroll process is using ${home}, and PGlite serves one at a time. Stop that process and try again.`,
    );
  }
  await using undo = new AsyncDisposableStack();
  undo.defer(unlock);

  const { PGlite } = await import('@electric-sql/pglite');
  const { PGLiteSocketServer } = await import('@electric-sql/pglite-socket');
  if (!existsSync(home)) {
    const draft = `${home}.new`;
    await rm(draft, { recursive: true, force: true });
    await (await PGlite.create(draft)).close();
    await rename(draft, home);
  }
  const db = undo.adopt(await PGlite.create(home), (db) => db.close());

  // PGlite asks for no password, so it listens in a private folder and not on a port.
  const sockets = await mkdtemp(join(tmpdir(), 'tillroll-'));
  undo.defer(() => rm(sockets, { recursive: true, force: true }));
  // The pool renews its one connection now and then, and the old one may still be closing.
  const server = new PGLiteSocketServer({ db, path: join(sockets, '.s.PGSQL.5432'), maxConnections: 2 });
  await server.start();
  undo.defer(() => server.stop());

  const running = undo.move();
  return {
    url: `postgres://postgres@localhost/postgres?port=5432&host=${encodeURIComponent(sockets)}`,
    release: () => running.disposeAsync(),
  };
}
