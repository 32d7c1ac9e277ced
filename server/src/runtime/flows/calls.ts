import { nodeOf, park, requestFor, type Work } from './advance.ts';
import { callsOf } from './flow.ts';
import { holdOf, release } from './holds.ts';
import { type Event, originsAfter, type Pending, type State, unite } from './state.ts';

type EventOf<Type> = Extract<Event, { type: Type }>;

const gateCodes = ['denied', 'approval_rejected', 'approval_expired'];

export function drop({ state }: Work, call: Pending) {
  state.calls = state.calls.filter(({ id }) => id !== call.id);
}

function update({ state }: Work, call: Pending, changes: Partial<Pending>) {
  const updated = { ...call, wakeAt: undefined, ...changes };
  state.calls = state.calls.map((other) => (other.id === call.id ? updated : other));
  return updated;
}

/** Makes a call again, under the same id and through the gate. */
export function resume(work: Work, call: Pending, changes: Partial<Pending> = {}) {
  work.calls.push(update(work, call, { ...changes, status: 'running' }));
}

/** Gives up a call that a cancelled session no longer wants. */
export function abandon(work: Work, call: Pending) {
  release(work, call, 'not_allowed_now');
  drop(work, call);
  if (call.uncertain)
    work.incidents.push({ kind: 'uncertain', detail: `${call.tool} may or may not have taken effect.` });
}

const unwanted = (state: State, call: Pending) => state.ending !== undefined && call.purpose !== 'undo';

export function succeed(work: Work, call: Pending, { output, origin }: EventOf<'result'>) {
  const { state } = work;
  const node = nodeOf(work);
  const written = typeof call.purpose === 'number' && 'call' in node ? callsOf(node)[call.purpose] : undefined;
  drop(work, call);
  release(work, call, 'done');
  if (written?.save !== undefined) {
    state.data = { ...state.data, [written.save]: output };
    state.origins = { ...state.origins, [written.save]: unite(originsAfter(call), origin ? [origin] : []) };
  }
  if (written?.final) state.undo = [];
  if (written?.undo) state.undo = [...state.undo, requestFor(work, written.undo)];
}

export function refuse(work: Work, asked: Pending, refusal: NonNullable<State['refusal']>) {
  release(work, asked, refusal.code, refusal.detail);
  const call = { ...asked, hold: undefined };
  const { state } = work;
  const node = nodeOf(work);
  // The gate's no says nothing about an earlier attempt, so the flow must not go on as if nothing had happened.
  const undecided = call.uncertain && gateCodes.includes(refusal.code);
  if (call.purpose === 'command' || unwanted(state, call)) return (undecided ? abandon : drop)(work, call);
  if (call.purpose !== 'undo' && 'call' in node && node.refused && !undecided) {
    Object.assign(state, { refusal, refused: true });
    return drop(work, call);
  }
  // A retry is a new call: under the old id the other side would repeat its refusal, and the approval is spent.
  const anew = undecided
    ? {}
    : { id: ++state.lastCall, approvedBy: undefined, confirmedBy: undefined, uncertain: undefined };
  update(work, call, { status: 'stuck', ...anew });
  park(work, `${call.tool} was refused: ${refusal.code}`);
}

export function fail(work: Work, call: Pending, { reason, unknown, retryAt }: EventOf<'failed'>) {
  const failures = (call.failures ?? 0) + 1;
  const counted = { ...call, failures, uncertain: unknown || call.uncertain };
  if (unwanted(work.state, call)) return abandon(work, counted);
  update(work, counted, retryAt === null ? { status: 'stuck' } : { status: 'retrying', wakeAt: retryAt });
  const doubt = counted.uncertain ? ', and may have taken effect' : '';
  if (retryAt === null) park(work, `${call.tool} failed on attempt ${failures}${doubt}: ${reason}`);
}

export function hold(work: Work, call: Pending, event: EventOf<'held'>) {
  release(work, call, 'confirmed');
  update(work, call, { status: 'held', wakeAt: event.until, hold: holdOf(work.state, call, event) });
}

/** Starts the retries that are due, and lets approvals lapse. */
export function wakeCalls(work: Work) {
  for (const call of work.state.calls) {
    if ((call.wakeAt ?? Infinity) > work.now) continue;
    if (call.status === 'retrying') resume(work, call);
    else refuse(work, call, { code: 'approval_expired', detail: {} });
  }
}
