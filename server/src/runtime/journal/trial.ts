import { type Db, sqlOf } from '../../database/connect.ts';
import type { Edition } from '../edition.ts';
import { commandName } from '../flows/commands.ts';
import { callsOf, type Flow } from '../flows/flow.ts';
import { type Decision, decide } from '../gate.ts';
import type { GatedCall } from './entry.ts';

/** Entries read of each flow: more of one that can ask for something that the new rules name. */
const depth = { named: 20_000, other: 500 };
const mostListed = 100;

const asksOf = (flow: Flow) => [
  ...Object.keys(flow.events).map((name) => commandName(flow, name)),
  ...Object.values(flow.states).flatMap((node) => ('call' in node ? callsOf(node).map(({ tool }) => tool) : [])),
];

/** The entries of a flow's newest sessions. Every look-up goes by an index, so the cost is that of `limit`. */
const entriesOf = (db: Db, flow: string, limit: number) =>
  sqlOf(db)<{ session: string; at: number; calls: string }[]>`
    select newest.id as session, (entry->'event'->>'at')::float8 as at, entry->>'calls' as calls
    from (
      select id, started_at from unnest(array['open', 'parked', 'ended']) as wanted (phase), lateral (
        select id, started_at from sessions where split_part(id, ':', 1) = ${flow} and phase = wanted.phase
        order by started_at desc limit ${limit}
      ) listed
      order by started_at desc limit ${limit}
    ) newest, lateral (select entry from journal where session = newest.id order by seq desc limit ${limit}) entries
    limit ${limit}`;

const verdictOf = ({ effect, rule, confirm }: Decision) =>
  effect === 'allow' && confirm !== undefined ? { effect: 'confirm' as const, rule: confirm } : { effect, rule };

/** Judges past calls again, each with the context that it had then. No tool runs, and nothing is written. */
export async function tryPolicy(db: Db, { policy, versions }: Edition, named: string[]) {
  const changes = [];
  const partial: string[] = [];
  let examined = 0;
  for (const [name, { flow }] of versions) {
    const limit = asksOf(flow).some((tool) => named.includes(tool)) ? depth.named : depth.other;
    const rows = await entriesOf(db, name, limit);
    if (rows.length === limit) partial.push(name);
    // A call that was held or retried passed the gate more than once.
    const seen = new Set<string>();
    for (const { session, at, calls } of rows.toReversed()) {
      const gated: GatedCall[] = JSON.parse(calls);
      for (const call of gated.filter(({ id }) => !seen.has(`${session}#${id}`))) {
        const { id, tool, actor, decision } = call;
        seen.add(`${session}#${id}`);
        const [was, would] = [verdictOf(decision), verdictOf(decide(policy, call, decision.context))];
        if (was.effect !== would.effect)
          changes.push({ session, at, tool, actor, context: decision.context, was, would });
      }
    }
    examined += seen.size;
  }
  changes.sort((a, b) => b.at - a.at);
  return { examined, changed: changes.length, partial, changes: changes.slice(0, mostListed) };
}
