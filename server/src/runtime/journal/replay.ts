import { and, asc, eq, gt, inArray, notExists, sql } from 'drizzle-orm';
import type { Db } from '../../database/connect.ts';
import { hashOf } from '../json.ts';
import { flows, journal, policies, sessions } from '../tables.ts';
import { createVerifier, type Versions } from './verify.ts';

const pageSize = 2000;

export interface Replay {
  sessions: number;
  entries: number;
  /** How many sessions differ. */
  failed: number;
  /** The first difference of each. */
  differences: { session: string; entry: number; reason: string }[];
}

async function loadVersions(db: Db): Promise<Versions> {
  const intact = <Value extends object>(rows: { hash: string; value: Value }[]) =>
    new Map(rows.filter(({ hash, value }) => hashOf(value) === hash).map(({ hash, value }) => [hash, value]));
  return {
    flows: intact(await db.select({ hash: flows.hash, value: flows.flow }).from(flows)),
    policies: intact(await db.select({ hash: policies.hash, value: policies.policy }).from(policies)),
  };
}

/** Every entry in order, with its session's row, a page at a time. */
async function* readJournal(db: Db, only: string | undefined) {
  for (let after = { session: '', seq: 0 }; ; ) {
    const later = sql`(${journal.session}, ${journal.seq}) > (${after.session}, ${after.seq})`;
    const page = await db
      .select()
      .from(journal)
      .where(and(later, only === undefined ? undefined : eq(journal.session, only)))
      .orderBy(asc(journal.session), asc(journal.seq))
      .limit(pageSize);
    const last = page.at(-1);
    if (!last) return;
    const ids = [...new Set(page.map(({ session }) => session))];
    const rows = new Map(
      (await db.select().from(sessions).where(inArray(sessions.id, ids))).map((row) => [row.id, row]),
    );
    yield* page.map((entry) => ({ entry, row: rows.get(entry.session) }));
    after = last;
  }
}

export async function replaySnapshot(db: Db, only: string | undefined) {
  const versions = await loadVersions(db);
  const differences: Replay['differences'] = [];
  const counts = { sessions: 0, entries: 0 };
  const note = (session: string, entry: number, reason: string | undefined) => {
    if (reason && differences.at(-1)?.session !== session) differences.push({ session, entry, reason });
  };

  let current: { id: string; verifier: ReturnType<typeof createVerifier> } | undefined;
  let finish = () => {};
  for await (const { entry, row } of readJournal(db, only)) {
    if (current?.id !== entry.session) {
      finish();
      current = { id: entry.session, verifier: createVerifier(entry.session, versions) };
      counts.sessions++;
    }
    const { id, verifier } = current;
    counts.entries++;
    note(id, entry.seq, verifier.entry(entry));
    finish = () => note(id, entry.seq, verifier.row(row));
  }
  finish();

  const entries = db
    .select()
    .from(journal)
    .where(and(eq(journal.session, sessions.id), gt(journal.seq, 0)));
  const bare = await db
    .select({ id: sessions.id })
    .from(sessions)
    .where(and(notExists(entries), only === undefined ? undefined : eq(sessions.id, only)));
  for (const { id } of bare) note(id, 1, 'the journal is missing');
  return { sessions: counts.sessions + bare.length, entries: counts.entries, failed: differences.length, differences };
}

/** Reads the database as it stood at one moment, whatever commits meanwhile. */
export const inSnapshot = <Result>(db: Db, read: (snapshot: Db) => Promise<Result>) =>
  db.transaction(read, { isolationLevel: 'repeatable read', accessMode: 'read only' });

/** Replays one session, or all of them, from one snapshot of the database. It needs no tool and makes no outside call. */
export const replay = (db: Db, session?: string): Promise<Replay> =>
  inSnapshot(db, (snapshot) => replaySnapshot(snapshot, session));
