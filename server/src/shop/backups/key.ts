import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { folderPlace } from '../../gateways/storage/folder.ts';
import { SetupError } from '../../setup-error.ts';
import { type BackupStore, holdingBackups, noteState, readState } from './store.ts';

const fileName = 'recovery.key';

export const recoveryKeyPath = (dataDir: string) => join(dataDir, fileName);

/** Loaded on first use, since most commands have no need of it. */
export const age = () => import('age-encryption');

export interface RecoveryKey {
  secret: string;
  recipient: string;
}

/** Finds the key among comments, quotes or a byte-order mark, as a password manager or an editor may leave it. */
export async function parseKey(text: string): Promise<RecoveryKey | undefined> {
  const [secret] = text.toUpperCase().match(/AGE-SECRET-KEY-1[0-9A-Z]+/) ?? [];
  if (!secret) return undefined;
  const recipient = await (await age()).identityToRecipient(secret).catch(() => undefined);
  return recipient === undefined ? undefined : { secret, recipient };
}

/** The key that waits in the data folder for the owner to take it away. */
export const waitingKey = async (dataDir: string) =>
  parseKey(await readFile(recoveryKeyPath(dataDir), 'utf8').catch(() => ''));

/** The secret is on disk before anything is encrypted to it. One that waits there is used, never overwritten. */
async function startKey({ database, dataDir }: BackupStore) {
  let recipient = (await waitingKey(dataDir))?.recipient;
  if (!recipient) {
    const { generateX25519Identity, identityToRecipient } = await age();
    const secret = await generateX25519Identity();
    recipient = await identityToRecipient(secret);
    const text = `# Tillroll recovery key. No backup opens without it.\n# public key: ${recipient}\n${secret}\n`;
    await folderPlace(dataDir).put(fileName, Readable.from([Buffer.from(text)]));
  }
  await noteState(database.db, { recipient, keyTaken: false });
  return recipient;
}

/** What backups are encrypted to. The caller holds the backups' lock. */
export const recipientOf = async (store: BackupStore) =>
  (await readState(store.database.db)).recipient ?? (await startKey(store));

/** The recovery key, made if there is none. `secret` is null once it has left this machine. */
export const recoveryKey = (store: BackupStore, { renew = false } = {}) =>
  holdingBackups(store, async () => {
    const waiting = await waitingKey(store.dataDir);
    if (renew && waiting && waiting.recipient === (await readState(store.database.db)).recipient)
      throw new SetupError('The present key opens the backups made so far. Save it, and confirm that, first.');
    const recipient = await (renew ? startKey(store) : recipientOf(store));
    const key = await waitingKey(store.dataDir);
    return { recipient, secret: key?.recipient === recipient ? key.secret : null };
  });

/** Deletes the key from this machine, once the owner has shown that their copy of it is right. */
export const confirmKeyTaken = (store: BackupStore, copy: RecoveryKey) =>
  holdingBackups(store, async () => {
    const { db } = store.database;
    if (copy.recipient !== (await readState(db)).recipient)
      throw new SetupError("That is not the key of this shop's backups. Nothing was deleted.");
    if ((await waitingKey(store.dataDir))?.recipient === copy.recipient) await rm(recoveryKeyPath(store.dataDir));
    await noteState(db, { keyTaken: true });
  });
