import { createHmac, randomBytes, randomUUID } from 'node:crypto';
import { and, eq, inArray, type SQL, sql } from 'drizzle-orm';
import type { Db } from '../../database/connect.ts';
import { given, givenAll, isAmong, prepared } from '../../database/prepared.ts';
import { vaultKeys, vaultLookups, vaultTerms, vaultValues } from '../tables.ts';
import { decrypt, deriveKey, encrypt } from './cipher.ts';
import { createTerms } from './terms.ts';

export type Vault = ReturnType<typeof createVault>;

export const newReference = () => `vault:${randomBytes(16).toString('base64url')}`;

const keyRows = prepared((db) =>
  db
    .select()
    .from(vaultKeys)
    .where(eq(vaultKeys.subject, given('subject'))),
);
const addKey = prepared((db) =>
  db.insert(vaultKeys).values(givenAll('subject', 'key')).onConflictDoNothing().returning(),
);

const lookUp = prepared((db) =>
  db
    .select()
    .from(vaultLookups)
    .where(eq(vaultLookups.hash, given('hash'))),
);
const addLookup = prepared((db) =>
  db.insert(vaultLookups).values(givenAll('hash', 'subject')).onConflictDoNothing().returning(),
);

const addValues = prepared((db) =>
  db.insert(vaultValues).values({
    subject: given('subject'),
    reference: sql`unnest(${given('references')}::text[])`,
    value: sql`unnest(${given('sealed')}::bytea[])`,
  }),
);

const sealedWhere = (db: Db, match: SQL | undefined) =>
  db
    .select({
      reference: vaultValues.reference,
      value: vaultValues.value,
      subject: vaultKeys.subject,
      key: vaultKeys.key,
    })
    .from(vaultValues)
    .innerJoin(vaultKeys, eq(vaultKeys.subject, vaultValues.subject))
    .where(match);
const sealedUnder = prepared((db) => sealedWhere(db, isAmong(vaultValues.reference, 'references')));

/** Personal data, encrypted with one key per subject under a master key that the database never sees. */
export function createVault(masterKey: string) {
  const wrappingKey = deriveKey(masterKey, 'vault keys');
  const lookupKey = deriveKey(masterKey, 'vault look-ups');
  const lookupHash = (kind: string, value: string) =>
    createHmac('sha256', lookupKey).update(`${kind}:${value}`).digest();

  async function keyOf(db: Db, subject: string): Promise<Buffer | null> {
    const [row] = await keyRows(db, { subject });
    if (row) return row.key && decrypt(wrappingKey, row.key, subject);
    const key = randomBytes(32);
    const [added] = await addKey(db, { subject, key: encrypt(wrappingKey, key, subject) });
    return added ? key : keyOf(db, subject);
  }

  async function find(db: Db, kind: string, value: string) {
    const [row] = await lookUp(db, { hash: lookupHash(kind, value) });
    return row?.subject;
  }

  /** The subject that an exact value such as an account id names; a new random one the first time. */
  async function identify(db: Db, kind: string, value: string): Promise<string> {
    const [added] = await addLookup(db, { hash: lookupHash(kind, value), subject: randomUUID() });
    return added?.subject ?? (await find(db, kind, value)) ?? identify(db, kind, value);
  }

  function openRows(rows: Awaited<ReturnType<typeof sealedUnder>>) {
    return new Map<string, unknown>(
      rows.flatMap(({ reference, value, subject, key }) =>
        key ? [[reference, JSON.parse(decrypt(decrypt(wrappingKey, key, subject), value, reference).toString())]] : [],
      ),
    );
  }

  /** Stores values under the references that `newReference` gave them. For an erased subject it stores nothing. */
  async function put(db: Db, subject: string, values: ReadonlyMap<string, unknown>) {
    const key = values.size > 0 && (await keyOf(db, subject));
    if (!key) return;
    const sealed = [...values].map(([reference, value]) => encrypt(key, Buffer.from(JSON.stringify(value)), reference));
    await addValues(db, { subject, references: [...values.keys()], sealed });
  }

  return {
    find,
    identify,
    put,
    ...createTerms(masterKey),

    /** The plaintext behind references. Those of an erased subject are left out. */
    async open(db: Db, references: readonly (string | null | undefined)[]) {
      const wanted = references.filter((reference) => typeof reference === 'string');
      if (wanted.length === 0) return new Map<string, unknown>();
      return openRows(await sealedUnder(db, { references: wanted }));
    },

    /** All that is held under a subject, by reference. */
    openAll: async (db: Db, subject: string) => openRows(await sealedWhere(db, eq(vaultValues.subject, subject))),

    /** Puts some of a subject's values under another's key, and returns how many. Their references stay the same. */
    async move(db: Db, references: readonly (string | null)[], from: string, to: string) {
      const wanted = references.filter((reference) => reference !== null);
      const match = and(eq(vaultValues.subject, from), inArray(vaultValues.reference, wanted));
      const values = openRows(await sealedWhere(db, match));
      await db.delete(vaultValues).where(match);
      await put(db, to, values);
      return values.size;
    },

    /** Deletes values that are no longer needed. References to them open to nothing. */
    async drop(db: Db, references: readonly (string | null)[]) {
      const wanted = references.filter((reference) => reference !== null);
      await db.delete(vaultValues).where(inArray(vaultValues.reference, wanted));
    },

    /** Destroys a subject's key, values, look-ups and terms. References to them stay, and open to nothing. */
    async erase(db: Db, subject: string) {
      await db
        .insert(vaultKeys)
        .values({ subject })
        .onConflictDoUpdate({ target: vaultKeys.subject, set: { key: null } });
      await db.delete(vaultValues).where(eq(vaultValues.subject, subject));
      await db.delete(vaultLookups).where(eq(vaultLookups.subject, subject));
      await db.delete(vaultTerms).where(eq(vaultTerms.subject, subject));
    },
  };
}
