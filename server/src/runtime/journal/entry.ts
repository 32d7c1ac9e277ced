import type { Consent, Event, Pending, Request, State } from '../flows/state.ts';
import type { Decision } from '../gate.ts';
import { canonical, sha256 } from '../json.ts';

export const entryFormat = 1;

export type GatedCall = Request & { id: number; decision: Decision };

export interface Entry {
  format: number;
  seq: number;
  event: Event;
  /** What led to the event: a Telegram update, a provider's event, a request or another entry. */
  cause: string;
  flow: string;
  policy: string;
  calls: GatedCall[];
  state: string;
  previous: string | null;
}

/** A session as its row has it. `flow` is the hash of its version, `head` that of its last entry. */
export interface Session {
  id: string;
  flow: string;
  seq: number;
  head: string;
  state: State;
}

export const gated = ({ id, tool, args, actor, origins }: Pending, decision: Decision): GatedCall => ({
  actor,
  args,
  decision,
  id,
  origins,
  tool,
});

/** What a call still waits for: a confirmation first, then an approval. */
export function awaitedBy(call: Pending, { effect, confirm }: Decision): Consent | undefined {
  if (confirm !== undefined && call.confirmedBy === undefined) return 'confirmation';
  return effect === 'approve' && call.approvedBy === undefined ? 'approval' : undefined;
}

/** Whether the call goes ahead. No answer overrules a denial. */
export const passes = (call: Pending, decision: Decision) => decision.effect !== 'deny' && !awaitedBy(call, decision);

/** Chains one more entry to a session. Running and replaying both make their entries here. */
export function append(
  last: Session | undefined,
  state: State,
  { event, cause, flow, policy, calls }: Pick<Entry, 'event' | 'cause' | 'flow' | 'policy' | 'calls'>,
) {
  const stateText = canonical(state);
  const entry: Entry = {
    calls,
    cause,
    event,
    flow,
    format: entryFormat,
    policy,
    previous: last?.head ?? null,
    seq: (last?.seq ?? 0) + 1,
    state: sha256(stateText),
  };
  const text = canonical(entry);
  const session: Session = { id: state.session, flow, seq: entry.seq, head: sha256(text), state };
  return { entry, text, session, stateText };
}

export type Appended = ReturnType<typeof append>;
