import { and, eq, gt, sql } from 'drizzle-orm';
import { z } from 'zod';
import type { Db } from '../../database/connect.ts';
import { hashOf } from '../json.ts';
import { journal, sealedHeads, seals } from '../tables.ts';
import { rootOf } from './merkle.ts';
import { inSnapshot, replaySnapshot } from './replay.ts';
import { isSignedBy, Seal, SealSummary, type Statement, summaryOf } from './seal.ts';
import { bucketOf } from './sealing.ts';

const mostProblems = 100;
const sealsAtOnce = 100;
const allBuckets = Array.from({ length: 256 }, (_, bucket) => bucket);

const Problem = z.object({
  /** `seal`: the seals themselves were changed. `head`: a journal is not what was sealed. `replay`: it does not replay. */
  kind: z.enum(['seal', 'head', 'replay']),
  seal: z.int().optional(),
  session: z.string().optional(),
  entry: z.int().optional(),
  reason: z.string(),
});
export type Problem = z.infer<typeof Problem>;

export const Audit = z
  .object({
    sessions: z.int(),
    entries: z.int(),
    /** How many of the entries a seal covers. The rest came after the last one. */
    sealed: z.int(),
    /** The newest seal that covers any of them. */
    seal: SealSummary.nullable(),
    /** How many problems were found. The first 100 are listed. */
    failed: z.int(),
    problems: z.array(Problem),
  })
  .meta({ id: 'Audit' });
export type Audit = z.infer<typeof Audit>;

export interface Trusted {
  publicKey: string;
  /** A digest that was kept outside the database. */
  digest?: string;
}

type Report = (problem: Problem) => void;

async function* readSeals(db: Db) {
  for (let after = 0; ; ) {
    const page = await db.select().from(seals).where(gt(seals.number, after)).orderBy(seals.number).limit(sealsAtOnce);
    const last = page.at(-1);
    if (!last) return;
    yield* page;
    after = last.number;
  }
}

/** Returns, by number, the statements that the key has signed. */
async function checkChain(db: Db, { publicKey, digest }: Trusted, report: Report) {
  const signed = new Map<number, Statement>();
  let previous: string | null = null;
  let found = digest === undefined;
  for await (const { number, ...row } of readSeals(db)) {
    const fault = (reason: string) => report({ kind: 'seal', seal: number, reason });
    const seal = Seal.safeParse(row).data;
    if (!seal || seal.statement.number !== number || !isSignedBy(seal, publicKey)) {
      fault('it was not signed with this key');
      continue;
    }
    const { statement } = seal;
    if (statement.previous !== previous || (number > 1 && !signed.has(number - 1)))
      fault('the seal before it is missing or was replaced');
    signed.set(number, statement);
    previous = hashOf(statement);
    found ||= previous === digest;
  }
  if (!found)
    report({ kind: 'seal', reason: `no seal has the digest ${digest}: it was removed, or is another shop's` });
  return signed;
}

/** A bucket's heads from every seal, each with the hash that the journal now has in its place. */
function readBucket(db: Db, bucket: number, only: string | undefined) {
  const { seal, session, seq, head } = sealedHeads;
  const wanted = only === undefined ? undefined : eq(session, only);
  const entry = db
    .select({ hash: journal.hash })
    .from(journal)
    .where(and(wanted, eq(journal.session, session), eq(journal.seq, seq)));
  return db
    .select({ seal, session, seq, head, present: sql<string | null>`(${entry})` })
    .from(sealedHeads)
    .where(eq(sealedHeads.bucket, bucket))
    .orderBy(seal);
}

/** Every seal's heads are checked, not only the newest, so that sealing a forged journal again hides nothing. */
async function checkHeads(db: Db, signed: Map<number, Statement>, only: string | undefined, report: Report) {
  const buckets =
    only === undefined
      ? allBuckets
      : (await db.execute<{ bucket: number }>(sql`select ${bucketOf(only)} as bucket`)).map(({ bucket }) => bucket);
  const altered = new Set<number>();
  const covered = { entries: 0, seal: 0 };
  for (const bucket of buckets) {
    const rows = await readBucket(db, bucket, only);
    const bySeal = Map.groupBy(rows, ({ seal }) => seal);
    for (const seal of new Set([...signed.keys(), ...bySeal.keys()]))
      if (rootOf(bySeal.get(seal) ?? []) !== signed.get(seal)?.roots[bucket]) altered.add(seal);

    const reached = new Map<string, number>();
    for (const { seal, session, seq, head, present } of rows) {
      if (only !== undefined && session !== only) continue;
      covered.seal = Math.max(covered.seal, seal);
      if (present === head) reached.set(session, seq);
      else {
        const reason = present === null ? 'it was sealed, and is gone' : 'it is not the entry that was sealed';
        report({ kind: 'head', seal, session, entry: seq, reason });
      }
    }
    for (const seq of reached.values()) covered.entries += seq;
  }
  for (const seal of altered) {
    const reason = signed.has(seal) ? 'its heads are not those that were signed' : 'its heads have no signed seal';
    report({ kind: 'seal', seal, reason });
  }
  return covered;
}

export async function auditSnapshot(db: Db, trusted: Trusted, only: string | undefined): Promise<Audit> {
  const problems: Problem[] = [];
  let failed = 0;
  const report: Report = (problem) => {
    if (++failed <= mostProblems) problems.push(problem);
  };
  const signed = await checkChain(db, trusted, report);
  const covered = await checkHeads(db, signed, only, report);
  const { sessions, entries, differences } = await replaySnapshot(db, only);
  for (const difference of differences) report({ kind: 'replay', ...difference });
  const newest = signed.get(covered.seal);
  return { sessions, entries, sealed: covered.entries, seal: newest ? summaryOf(newest) : null, failed, problems };
}

/** Checks the chain of seals, then the sealed heads and the replay of one session or of all. */
export const audit = (db: Db, trusted: Trusted, session?: string) =>
  inSnapshot(db, (snapshot) => auditSnapshot(snapshot, trusted, session));
