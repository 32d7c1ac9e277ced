import { runtimeActor } from '../engine/draft.ts';
import { approvalMs } from '../engine/work.ts';
import { commandContext } from '../flows/commands.ts';
import type { Flow } from '../flows/flow.ts';
import type { Event, Happening, Pending, Request, State } from '../flows/state.ts';
import { step } from '../flows/step.ts';
import { canUpgrade } from '../flows/upgrade.ts';
import { type Decision, decide, type Policy } from '../gate.ts';
import { awaitedBy, type Entry, type GatedCall, gated } from '../journal/entry.ts';
import { canonical } from '../json.ts';
import { moveOn, type Position, pageSize } from './history.ts';
import type { Step } from './view.ts';

/** All that a fork may use. It has no database and no tool, so it can neither write nor call. */
export interface Setting {
  before: Position;
  /** What really followed. */
  entries: Entry[];
  event: Event | undefined;
  /** The versions that stand in for those of an entry. */
  versionsFor(entry: Pick<Entry, 'flow' | 'policy'>): { hash: string; policy: Policy };
  flowOf(hash: string): Flow;
  /** Whether the gate would ask the database about a call of this tool. */
  readsContext(tool: string): boolean;
}

type Arrival = Pick<Entry, 'event' | 'cause' | 'flow' | 'policy'>;

const alike = (a: Request, b: Request) => a.tool === b.tool && canonical(a.args) === canonical(b.args);

/** The gate's own answers are not taken from the journal, since the fork judges each call anew. */
const isVerdict = ({ event }: Entry) => 'call' in event && event.actor.role === 'runtime' && event.type !== 'failed';

function verdictOn(call: Pending, decision: Decision, at: number): Happening | undefined {
  if (decision.effect === 'deny')
    return { type: 'refused', call: call.id, code: 'denied', detail: { rule: decision.rule } };
  const awaits = awaitedBy(call, decision);
  if (awaits) return { type: 'held', call: call.id, awaits, until: at + approvalMs };
  return call.purpose === 'command' ? { type: 'result', call: call.id, output: null } : undefined;
}

/** Steps a copy of a session. A tool's answer is borrowed from the journal if the same call was really made. */
export function whatIf({ before, entries, event: supposed, versionsFor, flowOf, readsContext }: Setting) {
  const made = [...before.open, ...entries.flatMap(({ calls }) => calls)];
  const script = entries.filter(
    (entry) => !isVerdict(entry) && entry.event.type !== 'upgrade' && (!supposed || 'call' in entry.event),
  );
  const steps: Step[] = [];
  const ignored: string[] = [];
  const judged = new Set<GatedCall>(before.open);
  let position = before;

  function judge(call: Pending, flow: Flow, policy: Policy, state: State) {
    // A call that was held is judged more than once, each time with the context of that moment.
    const same = made.filter((other) => alike(other, call));
    const known = same.find((other) => !judged.has(other)) ?? same.at(-1);
    if (known) judged.add(known);
    const context = known?.decision.context;
    if (call.purpose === 'command') {
      // An answer that was never really given is supposed to come from somebody who was asked.
      const asked = call.tool === 'session:answer' && { answerers: [call.actor.id] };
      return decide(policy, call, { ...asked, ...context, ...commandContext(flow, state, call) });
    }
    return known || !readsContext(call.tool) ? decide(policy, call, context ?? {}) : undefined;
  }

  function apply(arrival: Arrival, hash: string) {
    const { event } = arrival;
    const flow = flowOf(hash);
    const stepped = step(flow, position.state, event);
    if (!stepped) return void ('name' in event && ignored.push(event.name));
    const calls = stepped.calls.flatMap((call) => {
      const decision = judge(call, flow, versionsFor(arrival).policy, stepped.state);
      return decision ? gated(call, decision) : [];
    });
    const moved = moveOn(position, { ...arrival, seq: position.seq + 1, flow: hash, calls }, stepped);
    position = moved.position;
    steps.push(moved.view());
    giveVerdicts(arrival, calls);
  }

  function giveVerdicts(versions: Pick<Entry, 'flow' | 'policy'>, calls: GatedCall[]) {
    const cause = `entry:${position.seq}`;
    const real = supposed ? undefined : entries.find((entry) => isVerdict(entry) && entry.cause === cause);
    const at = real?.event.at ?? position.at;
    for (const { id, decision } of calls) {
      const call = running().find((one) => one.id === id);
      const verdict = call && verdictOn(call, decision, at);
      if (verdict && !isFull())
        apply({ ...versions, cause, event: { ...verdict, at, actor: runtimeActor } }, position.flow);
    }
  }

  /** As in a live session, another version takes over at the first event that finds it able to. */
  function arrive(arrival: Arrival) {
    const { hash } = versionsFor(arrival);
    const { state } = position;
    if (state && hash !== position.flow && canUpgrade(state, flowOf(position.flow), flowOf(hash)))
      apply({ ...arrival, event: { type: 'upgrade', at: arrival.event.at, actor: runtimeActor } }, hash);
    apply(arrival, state ? position.flow : hash);
  }

  const isFull = () => steps.length >= 2 * pageSize;
  const running = () => position.state?.calls.filter(({ status }) => status === 'running') ?? [];
  const answers = ({ event }: Entry, call: Pending) =>
    'call' in event && made.some((real) => real.id === event.call && alike(real, call));
  const unanswered = () => running().filter((call) => !script.some((entry) => answers(entry, call)));

  /** What really came next says nothing of a call that only the fork holds. */
  const isHeldAnew = (call: Pending) =>
    call.status === 'held' &&
    !before.state?.calls.some(({ id, status }) => id === call.id && status === 'held') &&
    !entries.some((entry) => entry.event.type === 'held' && answers(entry, call));
  const goesOn = ({ state }: Position) => state?.outcome === undefined && !state?.calls.some(isHeldAnew);

  // The calls made before the fork keep the decisions that they got.
  giveVerdicts(before, before.open);
  if (supposed) arrive({ ...before, event: supposed, cause: 'what-if' });
  while (unanswered().length === 0 && goesOn(position) && !isFull()) {
    const next = script.find((entry) => !('call' in entry.event) || running().some((call) => answers(entry, call)));
    if (!next) break;
    script.splice(script.indexOf(next), 1);
    const call = running().find((one) => answers(next, one));
    const event = { ...next.event, ...(call && { call: call.id }), ...(supposed && { at: position.at }) };
    arrive({ ...next, event, cause: call ? `entry:${position.seq}` : next.cause });
  }
  return { steps, ignored, needs: unanswered().map(({ tool }) => tool) };
}
