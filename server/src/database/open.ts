import { existsSync } from 'node:fs';
import { access, constants, mkdir } from 'node:fs/promises';
import { reasonOf, SetupError } from '../setup-error.ts';
import { clusterHome, holdCluster, programsFor, type Server } from './cluster.ts';
import { connect, type Database, type Db } from './connect.ts';
import { checkVersion, migrate } from './migrate.ts';
import { holdPglite, pgliteHome } from './pglite.ts';
import { findPrograms, OLDEST_MAJOR } from './programs.ts';

type Options = { url?: string | undefined; dataDir: string; allowPglite: boolean };
type Guard = {
  /** Sees the database as it is, and throws to leave it so. */
  guard?(db: Db): Promise<void>;
  /** Runs if tables are about to change, and throws to leave them as they are. */
  beforeMigration?(database: Database): Promise<void>;
};
type Kind = 'url' | 'cluster' | 'pglite';

/** Gives a migrated database: the one at `url`, else a private cluster in `dataDir`, else PGlite there. */
export async function openDatabase(options: Options & Guard) {
  const database = await reachDatabase(options);
  await using undo = new AsyncDisposableStack();
  undo.defer(database.close);
  await checkVersion(database.db);
  await options.guard?.(database.db);
  await migrate(database.db, undefined, async () => options.beforeMigration?.(database));
  undo.move();
  return database;
}

/** A real shop's database as it is, or nothing if a private cluster has yet to be made, and can be. */
export async function peekDatabase({ url, dataDir }: Omit<Options, 'allowPglite'>) {
  if (url || [clusterHome, pgliteHome].some((home) => existsSync(home(dataDir))))
    return reachDatabase({ url, dataDir, allowPglite: false });
  programsFor(clusterHome(dataDir));
  return undefined;
}

/** That database as it stands, with no migration. */
export async function reachDatabase(options: Options): Promise<Database & { kind: Kind }> {
  const { kind, url, release } = await findServer(options);
  await using undo = new AsyncDisposableStack();
  undo.defer(release);
  const database = connect(url, kind === 'pglite' ? { max: 1 } : {});
  undo.defer(database.close);
  const opened = undo.move();
  return { ...database, kind, close: () => opened.disposeAsync() };
}

async function findServer({ url, dataDir, allowPglite }: Options): Promise<Server & { kind: Kind }> {
  if (url) {
    await checkUrl(url);
    return { kind: 'url', url, release: async () => {} };
  }
  await prepareFolder(dataDir);
  const madeByPglite = existsSync(pgliteHome(dataDir));
  if (madeByPglite && !allowPglite) {
    throw new SetupError(`${dataDir} holds a demo's data, which is not safe for real orders. Choose another DATA_DIR.`);
  }
  if (madeByPglite || (allowPglite && !existsSync(clusterHome(dataDir)) && !findPrograms())) {
    return { kind: 'pglite', ...(await holdPglite(dataDir)) };
  }
  return { kind: 'cluster', ...(await holdCluster(dataDir)) };
}

export async function prepareFolder(dataDir: string): Promise<void> {
  try {
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    await access(dataDir, constants.W_OK);
  } catch (error) {
    throw new SetupError(`DATA_DIR must be a folder that this user can write to: ${reasonOf(error)}`);
  }
}

async function checkUrl(url: string): Promise<void> {
  // An unescaped sign in the password pushes part of it into the host or the path, which errors quote.
  const parsed = URL.parse(url);
  if (!parsed || !/^postgres(ql)?:\/\//.test(url) || `${parsed.pathname}${parsed.search}${parsed.hash}`.includes('@')) {
    throw new SetupError(
      'DATABASE_URL must look like postgres://user:password@host:5432/database, with any of / ? # @ in the password percent-encoded.',
    );
  }
  const server = await describeServer(url).catch((error: unknown) => {
    throw new SetupError(`Cannot connect to the database in DATABASE_URL: ${reasonOf(error)}`);
  });
  if (!server || server.major < OLDEST_MAJOR || server.encoding !== 'UTF8') {
    throw new SetupError(`DATABASE_URL must name a UTF8 database on PostgreSQL ${OLDEST_MAJOR} or newer.`);
  }
}

async function describeServer(url: string) {
  const { sql, close } = connect(url, { max: 1 });
  const [server] = await sql<{ major: number; encoding: string }[]>`
    select current_setting('server_version_num')::int / 10000 as major, current_setting('server_encoding') as encoding
  `.finally(close);
  return server;
}
