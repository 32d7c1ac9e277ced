import { z } from 'zod';
import { type Fields, hashOf, own } from '../json.ts';
import type { Work } from './advance.ts';
import { callsOf } from './flow.ts';
import { type Consent, consentSchema, type Hold, type Pending, type State, withoutModel } from './state.ts';

const actor = z.object({ role: z.string(), id: z.string() });
const fields = z.record(z.string(), z.unknown());
const origins = z.array(z.enum(['staff', 'customer', 'provider', 'model']));

const heldSchema = z.object({
  session: z.string(),
  request: z.object({ tool: z.string(), args: fields, actor, origins }),
  context: fields,
  awaits: consentSchema,
  person: actor,
  rule: z.string(),
  until: z.int(),
});
export type Held = z.infer<typeof heldSchema>;

/** What the application is told twice of each hold, in either order: that it began, and how it ended. */
export const holdReportSchema = z.object({
  hash: z.string(),
  held: heldSchema.optional(),
  /** `code` is `done`, `confirmed` if an approval is still to come, or that of a refusal. */
  ended: z.object({ code: z.string(), detail: fields, command: z.boolean() }).optional(),
});
export type HoldReport = z.infer<typeof holdReportSchema>;
export type Release = Required<Omit<HoldReport, 'held'>>;

export const holdOf = (
  { session, starter }: State,
  { id, tool, args, actor }: Pending,
  { awaits, until }: { awaits: Consent; until: number },
): Hold => ({
  awaits,
  hash: hashOf({ session, id, tool, args, awaits, until }),
  person: actor.role === 'flow' ? starter : actor,
});

export const heldCall = (state: State, hash: unknown) =>
  state.calls.find(({ hold, status }) => status === 'held' && hold?.hash === hash);

/** Records what came of a call, if it was ever held. */
export function release(work: Work, { hold, purpose }: Pending, code: string, detail: Fields = {}) {
  if (hold) work.releases.push({ hash: hold.hash, ended: { code, detail, command: purpose === 'command' } });
}

/**
 * A model can start a session for a person, such as an order. The input that its first call shows as it is becomes
 * that person's own once they confirm, or each later call would ask again. Nothing else is ever vouched for.
 */
export function vouchForInput({ flow, state }: Work, { id, purpose }: Pending) {
  const node = flow.states[flow.start];
  if (id !== 1 || typeof purpose !== 'number' || state.at !== flow.start || !node || !('call' in node)) return;
  const args = callsOf(node)[purpose]?.args ?? {};
  for (const field of typeof args === 'string' ? [args] : Object.values(args)) {
    const origins = typeof field === 'string' && own(state.origins, field);
    if (origins) state.origins = { ...state.origins, [field]: withoutModel(origins) };
  }
}
