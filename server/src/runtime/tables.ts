import { sql } from 'drizzle-orm';
import { bytea, index, integer, json, pgTable, primaryKey, smallint, text } from 'drizzle-orm/pg-core';
import { time } from '../database/columns.ts';
import type { Supplement } from './edition.ts';
import type { Flow } from './flows/flow.ts';
import type { State } from './flows/state.ts';
import type { Policy } from './gate.ts';
import type { Entry } from './journal/entry.ts';
import type { Statement } from './journal/seal.ts';
import type { Message } from './messages.ts';

/** `createdAt` is when a version first came into force. */
const versionColumns = () => ({ hash: text().primaryKey(), createdAt: time('created_at').notNull() });

export const flows = pgTable('flows', { ...versionColumns(), flow: json().$type<Flow>().notNull() });

export const policies = pgTable('policies', { ...versionColumns(), policy: json().$type<Policy>().notNull() });

/** Definitions that are not in the code. The sum of the revisions numbers the library's edition. */
export const supplements = pgTable('supplements', {
  name: text().primaryKey(),
  revision: integer().notNull(),
  supplement: json().$type<Supplement>().notNull(),
});

export const sessions = pgTable(
  'sessions',
  {
    id: text().primaryKey(),
    flow: text().notNull(),
    seq: integer().notNull(),
    head: text().notNull(),
    status: text().notNull(),
    state: json().$type<State>().notNull(),
    /** When the queue should look at it: for a timer, or because the lease on its running calls ends. */
    dueAt: time('due_at'),
    leaseUntil: time('lease_until').notNull(),
    startedAt: time('started_at').notNull(),
    /** What lists go by. An index on `status`, which most steps change, would be written at each of them. */
    phase: text()
      .$type<'open' | 'parked' | 'ended'>()
      .notNull()
      .generatedAlwaysAs(sql`case when status in ('parked', 'ended') then status else 'open' end`),
  },
  (table) => [
    index('sessions_due').on(table.dueAt).where(sql`${table.dueAt} is not null`),
    index('sessions_listed').on(sql`split_part(${table.id}, ':', 1)`, table.phase, table.startedAt, table.id),
  ],
);

export const journal = pgTable(
  'journal',
  {
    session: text().notNull(),
    seq: integer().notNull(),
    entry: json().$type<Entry>().notNull(),
    hash: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.session, table.seq] })],
);

export const seals = pgTable('seals', {
  number: integer().primaryKey(),
  statement: json().$type<Statement>().notNull(),
  signature: text().notNull(),
});

/** The leaves of each seal's trees. A session is always in the same bucket. */
export const sealedHeads = pgTable(
  'sealed_heads',
  {
    seal: integer().notNull(),
    bucket: smallint().notNull(),
    session: text().notNull(),
    seq: integer().notNull(),
    head: text().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.bucket, table.seal, table.session] }),
    index('sealed_heads_seal').on(table.seal),
  ],
);

/** An applied message keeps only its source, which is what stops a repeat. */
export const inbox = pgTable(
  'inbox',
  { source: text().primaryKey(), message: json().$type<Message>(), dueAt: time('due_at') },
  (table) => [index('inbox_due').on(table.dueAt).where(sql`${table.dueAt} is not null`)],
);

/** An erased subject keeps its row with no key, so that it is never given another. */
export const vaultKeys = pgTable('vault_keys', { subject: text().primaryKey(), key: bytea() });

export const vaultValues = pgTable(
  'vault_values',
  {
    reference: text().primaryKey(),
    subject: text()
      .notNull()
      .references(() => vaultKeys.subject),
    value: bytea().notNull(),
  },
  (table) => [index('vault_values_subject').on(table.subject)],
);

/** Keyed hashes of parts of a subject's data. Unlike a look-up, a term can be many subjects'. */
export const vaultTerms = pgTable('vault_terms', { hash: text().notNull(), subject: text().notNull() }, (table) => [
  primaryKey({ columns: [table.hash, table.subject] }),
  index('vault_terms_subject').on(table.subject),
]);

export const vaultLookups = pgTable(
  'vault_lookups',
  { hash: bytea().primaryKey(), subject: text().notNull() },
  (table) => [index('vault_lookups_subject').on(table.subject)],
);
