import { mkdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { clientsFor, dump } from '../../database/dump.ts';
import { appliedMigrations } from '../../database/migrate.ts';
import { folderPlace } from '../../gateways/storage/folder.ts';
import { reasonOf, SetupError } from '../../setup-error.ts';
import { checkMasterKey, findInstallation, keyCheckOf } from '../settings/installation.ts';
import { encryptBackup, type Header } from './file.ts';
import { recipientOf } from './key.ts';
import { nameOf, type Occasion } from './names.ts';
import { type BackupStore, backupsIn, holdingBackups, noteState } from './store.ts';

export const keyThatFits = (shop: Header['shop'], ...keys: (string | null | undefined)[]) =>
  keys.find((key) => key && keyCheckOf(key) === shop.keyCheck) ?? null;

/** Streams the database and its master key into one encrypted file in the data folder. */
export async function writeBackup(
  { database, dataDir, now }: BackupStore,
  whose: Pick<Header, 'shop' | 'masterKey'>,
  occasion: Occasion,
  recipient: string,
) {
  const [clients, migrations] = await Promise.all([clientsFor(database), appliedMigrations(database.db)]);
  const at = now();
  const header: Header = { format: 1, madeAt: at, ...whose, migrations, postgres: clients.major };
  const [folder, name] = [backupsIn(dataDir), nameOf(at, whose.shop.id, occasion)];
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await folderPlace(folder).put(name, await encryptBackup(header, dump(clients.folder, database.url), recipient));
  return { name, at, bytes: (await stat(join(folder, name))).size };
}

/** The caller holds the backups' lock. */
export async function makeBackup(store: BackupStore, shop: Header['shop'], occasion: Occasion) {
  const masterKey = checkMasterKey(shop, store.masterKey);
  const last = await writeBackup(store, { shop, masterKey }, occasion, await recipientOf(store));
  await noteState(store.database.db, { last });
  return last;
}

/** The running shop takes this one to the second place, and deletes it in time, like any other. */
export async function backUpBeforeMigration(store: BackupStore) {
  const shop = await findInstallation(store.database.db);
  if (!shop) return;
  await holdingBackups(store, () => makeBackup(store, shop, 'before-migration')).catch((error) => {
    throw new SetupError(
      `This version must change the database, and the backup before that failed: ${reasonOf(error)}\n` +
        'Nothing was changed. Mend that and start again, or make a copy yourself and start once with MIGRATE_WITHOUT_BACKUP=yes.',
    );
  });
}
