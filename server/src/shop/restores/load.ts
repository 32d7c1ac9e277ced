import { join } from 'node:path';
import { gte } from 'drizzle-orm';
import { type Db, sqlOf } from '../../database/connect.ts';
import { checkDump, clientsFor, replaceWithDump } from '../../database/dump.ts';
import { isServed } from '../../database/election.ts';
import { appliedMigrations, holdingMigrations, refuseIfNewer } from '../../database/migrate.ts';
import { findClients } from '../../database/programs.ts';
import { reasonOf, SetupError } from '../../setup-error.ts';
import { type Header, openBackup } from '../backups/file.ts';
import type { RecoveryKey } from '../backups/key.ts';
import { keyThatFits, writeBackup } from '../backups/make.ts';
import { type BackupStore, backupsIn, holdingBackups, readState, stateScript } from '../backups/store.ts';
import { randomCode } from '../codes.ts';
import { customers } from '../customers/tables.ts';
import { findInstallation } from '../settings/installation.ts';
import { type Restore, restoreScript } from '../settings/restore.ts';
import { readSettings } from '../settings/settings.ts';

type Checked = Awaited<ReturnType<typeof checkBackup>>;

/** Reads the whole of a backup, and touches nothing. */
export async function checkBackup(path: string, key: RecoveryKey) {
  const { header, dump } = await openBackup(path, key);
  refuseIfNewer(path, header.migrations);
  await checkDump(findClients(header.postgres).folder, dump());
  return { header, dump, key };
}

/** What a later copy of the same shop knows that the restore must not undo. */
async function carryOver(db: Db, { madeAt }: Header) {
  const erased = await db.select({ id: customers.id }).from(customers).where(gte(customers.erasedAt, madeAt));
  // If it was itself restored, it may have brought back people whom nobody has erased again yet.
  const { restore } = await readSettings(db);
  return { erased: [...erased.map(({ id }) => id), ...(restore?.erased ?? [])], state: await readState(db) };
}

async function refuseIfInUse(db: Db) {
  if (await isServed(db)) throw new SetupError('A server is running on this database. Stop every one, and try again.');
  const tables = await sqlOf(db)`select from pg_tables where schemaname = 'public' limit 1`;
  if (tables.length > 0 && (await appliedMigrations(db)).length === 0)
    throw new SetupError("This database has tables that are not Tillroll's. Restore into an empty one.");
}

interface Choices {
  /** A shop that is in the database may be replaced. */
  replace: boolean;
  /** It is backed up first. */
  save: boolean;
}

/** Puts a checked backup in the database's place, all or nothing. Opening the shop then begins the review. */
export const loadBackup = (store: BackupStore, { header, dump, key }: Checked, { replace, save }: Choices) =>
  holdingMigrations(store.database.db, async () => {
    const { db, url } = store.database;
    await refuseIfInUse(db);
    const clients = await clientsFor(store.database, header.postgres);
    const unreadable = (error: unknown) => {
      if (!save) return undefined;
      throw new SetupError(
        `What is in the database could not be saved: ${reasonOf(error)}\nNothing was changed. To lose it, add --no-save.`,
      );
    };
    const shop = await findInstallation(db).catch(unreadable);
    if (shop && !replace) {
      const whose = shop.id === header.shop.id ? 'this shop' : 'another shop';
      throw new SetupError(`The database holds ${whose}, which the backup would replace. Pass --yes to confirm.`);
    }
    const whose = shop && { shop, masterKey: keyThatFits(shop, store.masterKey, header.masterKey) };
    const saved =
      whose && save
        ? await holdingBackups(store, () => writeBackup(store, whose, 'before-restore', key.recipient)).catch(
            unreadable,
          )
        : undefined;
    const later = shop?.id === header.shop.id ? await carryOver(db, header).catch(unreadable) : undefined;

    // No backup can know of the other restores of itself, so the series is drawn at random.
    const restore: Restore = {
      ...{ at: store.now(), backupAt: header.madeAt, series: randomCode(6), stage: 'loaded' },
      ...{ reviewed: [], searched: false, erased: later?.erased ?? [] },
    };
    const { recipient = key.recipient, keyTaken = true, ownCopies, last } = later?.state ?? {};
    // These commit with the data, so no process ever finds the old data without the pause.
    const marks = [restoreScript(restore), stateScript({ recipient, keyTaken, ownCopies, last })];
    await replaceWithDump(clients.folder, url, dump(), marks.join(';'));
    return { series: restore.series, saved: saved ? join(backupsIn(store.dataDir), saved.name) : null };
  });
