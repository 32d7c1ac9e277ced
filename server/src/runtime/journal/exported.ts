import { z } from 'zod';
import type { Flow } from '../flows/flow.ts';
import type { Policy } from '../gate.ts';
import { hashOf } from '../json.ts';
import type { Audit, Problem, Trusted } from './audit.ts';
import type { Entry } from './entry.ts';
import { Proof, rootFrom } from './merkle.ts';
import { isSignedBy, Seal, summaryOf } from './seal.ts';
import { createVerifier } from './verify.ts';

export const exportFormat = 'tillroll session 1';

/** Its hash vouches for its shape: nothing inside is used until that leads to the seal. */
const hashed = <Value extends object>() =>
  z.custom<Value>((value) => typeof value === 'object' && value !== null && canHash(value));

function canHash(value: object) {
  try {
    return Boolean(hashOf(value));
  } catch {
    return false;
  }
}

const Exported = z.strictObject({
  format: z.literal(exportFormat),
  session: z.string().refine((session) => session.isWellFormed()),
  entries: z.array(hashed<Entry>()).min(1),
  seal: Seal.refine(canHash),
  proof: Proof.refine(canHash),
  flows: z.array(hashed<Flow>()),
  policies: z.array(hashed<Policy>()),
});
export type Exported = z.infer<typeof Exported>;

const byHash = <Value extends object>(values: Value[]) => new Map(values.map((value) => [hashOf(value), value]));

/** In this order, a flow from the file is run only once the key is known to have vouched for it. */
function firstProblem(file: Exported, { publicKey, digest }: Trusted): Problem | undefined {
  const { session, entries, seal, proof } = file;
  const { number, roots } = seal.statement;
  if (!isSignedBy(seal, publicKey)) return { kind: 'seal', seal: number, reason: 'it was not signed with this key' };
  if (digest !== undefined && digest !== hashOf(seal.statement))
    return { kind: 'seal', seal: number, reason: `its digest is not ${digest}` };

  const rows = entries.map((entry, index) => ({ seq: index + 1, entry, hash: hashOf(entry) }));
  const head = { session, seq: rows.length, head: String(rows.at(-1)?.hash) };
  if (!Object.values(roots).includes(rootFrom(head, proof)))
    return { kind: 'head', seal: number, session, entry: head.seq, reason: 'it is not the entry that was sealed' };
  const changed = rows.findLast(({ seq, hash }) => seq < rows.length && hash !== entries[seq]?.previous);
  if (changed) return { kind: 'head', session, entry: changed.seq, reason: 'it is not the entry that was sealed' };

  const verifier = createVerifier(session, { flows: byHash(file.flows), policies: byHash(file.policies) });
  for (const row of rows) {
    const reason = verifier.entry(row);
    if (reason) return { kind: 'replay', session, entry: row.seq, reason };
  }
  const used = new Set(entries.flatMap(({ flow, policy }) => [flow, policy]));
  if (file.flows.length + file.policies.length === used.size) return undefined;
  return { kind: 'seal', seal: number, reason: 'the file holds a flow or policy that it does not cover' };
}

/** Checks an exported session against a public key and nothing else. What is not an export gives no answer. */
export function auditExport(json: unknown, trusted: Trusted): (Audit & { session: string }) | undefined {
  const file = Exported.safeParse(json).data;
  if (!file) return undefined;
  const problem = firstProblem(file, trusted);
  const counts = { session: file.session, sessions: 1, entries: file.entries.length };
  if (problem) return { ...counts, sealed: 0, seal: null, failed: 1, problems: [problem] };
  return { ...counts, sealed: counts.entries, seal: summaryOf(file.seal.statement), failed: 0, problems: [] };
}
