import { randomUUID } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { z } from 'zod';
import { type Db, sqlOf } from '../../database/connect.ts';
import { deriveKey } from '../../runtime/index.ts';
import { SetupError } from '../../setup-error.ts';
import { installation } from './tables.ts';

/** The bot and the Stripe account that the data belongs to. Each is null until it is known. */
export const Accounts = z.object({ bot: z.string().nullable(), stripe: z.string().nullable() });
export type Accounts = z.infer<typeof Accounts>;

const Row = Accounts.extend({ id: z.string(), demo: z.boolean(), key_check: z.string(), created_at: z.number() });

export type Installation = NonNullable<Awaited<ReturnType<typeof findInstallation>>>;

export const keyCheckOf = (masterKey: string) => deriveKey(masterKey, 'key check').toString('hex');

/** A token starts with its bot's id, which stays the same when the token is revoked. */
export const botOf = (token: string) => token.slice(0, token.indexOf(':'));

/** Whose data this is, or nothing for a new database. It works before migrating, whichever version made the table. */
export async function findInstallation(db: Db) {
  const [table] = await sqlOf(db)`select to_regclass('installation') as name`;
  const [found] = table?.name ? await sqlOf(db)`select to_jsonb(i) as whole from installation i` : [];
  if (!found) return undefined;
  const { key_check: keyCheck, created_at: createdAt, ...rest } = Row.parse(found.whole);
  return { ...rest, keyCheck, createdAt };
}

export function checkMode(stored: { demo: boolean }, demo: boolean) {
  if (stored.demo && !demo)
    throw new SetupError("This is the demo's data. Give the real shop a DATA_DIR or DATABASE_URL of its own.");
  if (!stored.demo && demo)
    throw new SetupError("This is a real shop's data, and the demo will not run on it. Set BOT_TOKEN.");
}

/** Returns the key if it is the right one. Nothing can confirm another, since it would open none of the data. */
export function checkMasterKey({ keyCheck }: { keyCheck: string }, masterKey: string | undefined) {
  if (masterKey !== undefined && keyCheckOf(masterKey) === keyCheck) return masterKey;
  const fault =
    masterKey === undefined
      ? 'This database was made with a master key, but MASTER_KEY is not set and DATA_DIR has no master.key.'
      : 'MASTER_KEY (or master.key in DATA_DIR) is not the key that this database was made with.';
  throw new SetupError(`${fault}\nPut the right key back, or restore a backup, which holds it.`);
}

const settingOf = { bot: ['BOT_TOKEN', 'bot'], stripe: ['The Stripe key', 'Stripe account'] };

export function checkAccount(stored: Accounts, which: keyof Accounts, given: string | null) {
  if (stored[which] === null || given === null || stored[which] === given) return;
  const [setting, account] = settingOf[which];
  throw new SetupError(
    `${setting} belongs to another ${account} (${given}) than this shop's (${stored[which]}).\n` +
      `Put the old one back. To move the shop to the new ${account}, stop it and run: tillroll confirm ${which}`,
  );
}

/** Marks a new database as this shop's, and refuses one that belongs to another mode or master key. */
export async function claimInstallation(
  db: Db,
  { demo, masterKey, now }: { demo: boolean; masterKey: string; now: number },
) {
  const fresh = { id: randomUUID(), demo, keyCheck: keyCheckOf(masterKey), createdAt: now, bot: null, stripe: null };
  await db.insert(installation).values(fresh).onConflictDoNothing();
  const [stored = fresh] = await db.select().from(installation);
  checkMode(stored, demo);
  checkMasterKey(stored, masterKey);
  return stored;
}

/** Notes an account if none is known yet, and refuses any other. Changing a known one takes the tool `accounts.move`. */
export async function claimAccount(db: Db, which: keyof Accounts, given: string | null) {
  const [stored] = await db
    .update(installation)
    .set({ [which]: sql`coalesce(${installation[which]}, ${given})` })
    .returning();
  checkAccount(Accounts.parse(stored), which, given);
}

/** Returns the accounts as they were. */
export async function replaceAccounts(db: Db, accounts: Partial<Accounts>) {
  const [before] = await db.select().from(installation).for('update');
  await db.update(installation).set({ ...before, ...accounts });
  return Accounts.parse(before);
}
