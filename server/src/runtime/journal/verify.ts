import type { Flow } from '../flows/flow.ts';
import { statusOf } from '../flows/state.ts';
import { step } from '../flows/step.ts';
import { decide, type Policy } from '../gate.ts';
import { canonical, hashOf } from '../json.ts';
import { append, type Entry, entryFormat, gated, passes, type Session } from './entry.ts';

export interface Versions {
  flows: ReadonlyMap<string, Flow>;
  policies: ReadonlyMap<string, Policy>;
}

const differences: Partial<Record<keyof Entry, string>> = {
  seq: 'it is out of place in the journal',
  previous: 'it does not follow from the entry before it',
  calls: 'its calls or policy decisions are not those that its flow and policy give',
  state: 'its state is not the one that its flow gives',
};

/** Replays one session, entry by entry. Each method returns the difference that it found, if any. */
export function createVerifier(id: string, { flows, policies }: Versions) {
  let session: Session | undefined;
  const cleared = new Set<number>();

  function replay(stored: Entry) {
    const { event } = stored;
    const flow = flows.get(stored.flow);
    const policy = policies.get(stored.policy);
    if (stored.format !== entryFormat) return `its format ${stored.format} is unknown`;
    if (!flow || !policy) return `its ${flow ? 'policy' : 'flow'} is missing or was changed`;
    if (session && session.flow !== stored.flow && event.type !== 'upgrade') return 'its flow changed with no upgrade';
    if (event.type === 'result' && !cleared.has(event.call)) return 'it has the result of a call that the gate stopped';
    const next = step(flow, session?.state, event);
    if (!next || next.state.session !== id) return 'its event does not apply to the state before it';

    if ('call' in event) cleared.delete(event.call);
    const calls = next.calls.map((call, index) => {
      const decision = decide(policy, call, stored.calls[index]?.decision.context ?? {});
      if (passes(call, decision)) cleared.add(call.id);
      return gated(call, decision);
    });
    const made = append(session, next.state, { ...stored, calls });
    session = made.session;
    if (made.text === canonical(stored)) return undefined;
    const differs = ([field]: [string, string]) =>
      canonical([Reflect.get(made.entry, field)]) !== canonical([Reflect.get(stored, field)]);
    return Object.entries(differences).find(differs)?.[1] ?? 'it is not the entry that replay gives';
  }

  return {
    entry(row: { seq: number; entry: Entry; hash: string }) {
      try {
        if (row.seq !== (session?.seq ?? 0) + 1) return 'the entry before it is missing';
        return hashOf(row.entry) === row.hash ? replay(row.entry) : 'its content does not match its hash';
      } catch {
        return 'it is not a well-formed entry';
      }
    },

    row(row: (Session & { status: string }) | undefined) {
      if (!row) return "the session's row is missing";
      if (row.seq !== session?.seq) return `the session's row is at entry ${row.seq}`;
      const replayed = [session.flow, session.head, session.state, statusOf(session.state)];
      const same = canonical([row.flow, row.head, row.state, row.status]) === canonical(replayed);
      return same ? undefined : "the session's row is not what its journal gives";
    },
  };
}
