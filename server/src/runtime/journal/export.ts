import { Refusal } from '@tillroll/shared';
import { and, desc, eq, inArray, lte } from 'drizzle-orm';
import type { Db } from '../../database/connect.ts';
import { flows, journal, policies, sealedHeads, seals } from '../tables.ts';
import { auditSnapshot } from './audit.ts';
import { type Exported, exportFormat } from './exported.ts';
import { proofOf } from './merkle.ts';
import { inSnapshot } from './replay.ts';
import { bucketOf, headsIn } from './sealing.ts';

async function gather(db: Db, session: string): Promise<Exported> {
  const [newest] = await db
    .select({ head: sealedHeads, seal: { statement: seals.statement, signature: seals.signature } })
    .from(sealedHeads)
    .innerJoin(seals, eq(seals.number, sealedHeads.seal))
    .where(and(eq(sealedHeads.bucket, bucketOf(session)), eq(sealedHeads.session, session)))
    .orderBy(desc(sealedHeads.seal))
    .limit(1);
  if (!newest) throw new Refusal('not_found');
  const { head, seal } = newest;
  const rows = await db
    .select({ entry: journal.entry })
    .from(journal)
    .where(and(eq(journal.session, session), lte(journal.seq, head.seq)))
    .orderBy(journal.seq);
  const entries = rows.map(({ entry }) => entry);
  const used = (kind: 'flow' | 'policy') => [...new Set(entries.map((entry) => entry[kind]))];
  const usedFlows = await db
    .select()
    .from(flows)
    .where(inArray(flows.hash, used('flow')));
  const usedPolicies = await db
    .select()
    .from(policies)
    .where(inArray(policies.hash, used('policy')));
  return {
    ...{ format: exportFormat, session, entries, seal },
    proof: proofOf(await headsIn(db, head.seal, head.bucket), head),
    flows: usedFlows.map(({ flow }) => flow),
    policies: usedPolicies.map(({ policy }) => policy),
  };
}

/**
 * A session up to its last sealed entry, with all that is needed to check it elsewhere. One that fails its audit
 * is refused: the file holds only the newest seal, and would hide what an older one shows.
 */
export const exportSession = (db: Db, publicKey: string, session: string) =>
  inSnapshot(db, async (snapshot) => {
    if ((await auditSnapshot(snapshot, { publicKey }, session)).failed > 0) throw new Refusal('journal_altered');
    return gather(snapshot, session);
  });
