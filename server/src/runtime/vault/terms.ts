import { createHmac } from 'node:crypto';
import { and, eq, exists, isNotNull, sql } from 'drizzle-orm';
import type { Db } from '../../database/connect.ts';
import { given, prepared } from '../../database/prepared.ts';
import { vaultKeys, vaultTerms } from '../tables.ts';
import { deriveKey } from './cipher.ts';

const addTerms = prepared((db) =>
  db
    .insert(vaultTerms)
    .select(
      db
        .select({ hash: sql<string>`unnest(${given('hashes')}::text[])`.as('hash'), subject: vaultKeys.subject })
        .from(vaultKeys)
        .where(and(eq(vaultKeys.subject, given('subject')), isNotNull(vaultKeys.key))),
    )
    .onConflictDoNothing(),
);

/** Tells whether a word is part of anybody's data, without opening any. */
export function createTerms(masterKey: string) {
  const key = deriveKey(masterKey, 'vault terms');
  const hashOf = (term: string) => createHmac('sha256', key).update(term).digest().toString('base64url', 0, 12);

  return {
    /** Adds terms to a subject that has values. For an erased one it adds nothing. */
    async index(db: Db, subject: string, terms: ReadonlySet<string>) {
      if (terms.size > 0) await addTerms(db, { subject, hashes: [...terms].map(hashOf) });
    },

    /** Those of the terms that one of the subjects has, or with no list any subject. */
    async indexed(db: Db, terms: ReadonlySet<string>, subjects?: string[]) {
      const byHash = new Map([...terms].map((term) => [hashOf(term), term]));
      const holders = db
        .select()
        .from(vaultTerms)
        .where(
          and(
            eq(vaultTerms.hash, sql`wanted.hash`),
            subjects && sql`${vaultTerms.subject} = any(${sql.param(subjects)}::text[])`,
          ),
        );
      const rows = await db
        .select({ hash: sql<string>`wanted.hash` })
        .from(sql`unnest(${sql.param([...byHash.keys()])}::text[]) as wanted (hash)`)
        .where(exists(holders));
      return new Set(rows.map(({ hash }) => byHash.get(hash)));
    },
  };
}
