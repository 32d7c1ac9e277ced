import type { KeyObject } from 'node:crypto';
import { and, desc, eq, lt, max, notExists, type SQLWrapper, sql } from 'drizzle-orm';
import type { Db } from '../../database/connect.ts';
import { hashOf } from '../json.ts';
import { sealedHeads, seals, sessions } from '../tables.ts';
import { rootOf } from './merkle.ts';
import { Seal, type Statement, signatureOf, summaryOf } from './seal.ts';

/**
 * Sessions are dealt into 256 buckets, and a seal has a tree for each. So only one bucket is ever in memory,
 * and one bucket is enough to tell what every seal says of a session, or that it says nothing.
 */
export const bucketOf = (session: SQLWrapper | string) =>
  sql<number>`get_byte(sha256(convert_to(${session}, 'UTF8')), 0)`;

const isUnsealed = (db: Db) =>
  notExists(
    db
      .select()
      .from(sealedHeads)
      .where(
        and(
          eq(sealedHeads.bucket, bucketOf(sessions.id)),
          eq(sealedHeads.session, sessions.id),
          eq(sealedHeads.head, sessions.head),
        ),
      ),
  );

/** Whether a session has moved since it was last sealed. */
export const awaitsSeal = async (db: Db, session: string) =>
  (await db.$count(sessions, and(eq(sessions.id, session), isUnsealed(db)))) > 0;

export const headsIn = (db: Db, seal: number, bucket: number) =>
  db
    .select()
    .from(sealedHeads)
    .where(and(eq(sealedHeads.bucket, bucket), eq(sealedHeads.seal, seal)));

/** Heads are compared, not times or counters: a step that commits late is in the next seal, and no step does any work for it. */
async function collectHeads(db: Db, seal: number) {
  // A nested loop, chosen while few heads are sealed, would read the growing table again for each session.
  await db.execute(sql`set local enable_nestloop = off`);
  const { id: session, seq, head } = sessions;
  const leaf = { seal: sql`${seal}::int`.as('seal'), bucket: bucketOf(session).as('bucket'), session, seq, head };
  await db.insert(sealedHeads).select(db.select(leaf).from(sessions).where(isUnsealed(db)));
  await db.execute(sql`set local enable_nestloop to default`);
  return db.selectDistinct({ bucket: sealedHeads.bucket }).from(sealedHeads).where(eq(sealedHeads.seal, seal));
}

/** Adds a seal to the chain. `db` must be a transaction: other sealers wait for its end, and steps do not. */
export async function makeSeal(db: Db, privateKey: KeyObject, at: number) {
  await db.execute(sql`lock table ${seals} in exclusive mode`);
  const [last] = await db.select().from(seals).orderBy(desc(seals.number)).limit(1);
  // If a seal was deleted and its heads were left, its number is not used again, so the gap stays in sight.
  const [used] = await db.select({ number: max(sealedHeads.seal) }).from(sealedHeads);
  const number = Math.max(last?.number ?? 0, used?.number ?? 0) + 1;
  const previous = last ? hashOf(last.statement) : null;
  const statement: Statement = { format: 1, number, previous, at, sessions: 0, roots: {} };
  for (const { bucket } of await collectHeads(db, number)) {
    const heads = await headsIn(db, number, bucket);
    statement.sessions += heads.length;
    statement.roots[bucket] = String(rootOf(heads));
  }
  await db.insert(seals).values({ number, statement, signature: signatureOf(statement, privateKey) });
  return summaryOf(statement);
}

/** Seals as the database has them, newest first. Only an audit says whether they are true. */
export async function listSeals(db: Db, limit: number, before?: number) {
  const earlier = before === undefined ? undefined : lt(seals.number, before);
  const rows = await db.select().from(seals).where(earlier).orderBy(desc(seals.number)).limit(limit);
  return rows.flatMap(({ statement }) =>
    Seal.shape.statement.safeParse(statement).success ? summaryOf(statement) : [],
  );
}
