import { randomUUID } from 'node:crypto';
import type { Db } from '../../database/connect.ts';
import { deriveKey } from '../../runtime/index.ts';
import { SetupError } from '../../setup-error.ts';
import { installation } from './tables.ts';

/** Marks a new database as this shop's, and refuses one that belongs to another mode or master key. */
export async function claimInstallation(
  db: Db,
  { demo, masterKey, now }: { demo: boolean; masterKey: string; now: number },
) {
  const keyCheck = deriveKey(masterKey, 'key check').toString('hex');
  const fresh = { id: randomUUID(), demo, keyCheck, createdAt: now };
  await db.insert(installation).values(fresh).onConflictDoNothing();
  const [stored = fresh] = await db.select().from(installation);
  if (stored.demo && !demo) {
    throw new SetupError("This is the demo's data. Give the real shop a DATA_DIR or DATABASE_URL of its own.");
  }
  if (!stored.demo && demo) {
    throw new SetupError("This is a real shop's data, and the demo will not run on it. Set BOT_TOKEN.");
  }
  if (stored.keyCheck !== keyCheck) {
    throw new SetupError('MASTER_KEY (or master.key in DATA_DIR) is not the key that this database was made with.');
  }
  return stored;
}
