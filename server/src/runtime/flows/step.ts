import { asStored } from '../json.ts';
import { advance, makeCall, nodeOf, park, raiseLeftover, setTimer, type Work } from './advance.ts';
import { fail, hold, refuse, succeed, wakeCalls } from './calls.ts';
import { allows, carryOut, commandName, freshBudget } from './commands.ts';
import { ExpressionError } from './expression.ts';
import type { Flow } from './flow.ts';
import type { Release } from './holds.ts';
import { type Event, type Fact, type Incident, type Pending, type State, wakeTimeOf } from './state.ts';

const mostEarlyFacts = 100;

export interface Step {
  state: State;
  /** Calls to put to the gate and then make. */
  calls: Pending[];
  /** When to send a `tick`. */
  wakeAt: number | undefined;
  incidents: Incident[];
  /** The states that it moved to, in order. */
  path: string[];
  releases: Release[];
}

function begin(flow: Flow, event: Event): State | undefined {
  if (event.type !== 'start') return undefined;
  const { deadline, steps } = freshBudget(flow, event.at);
  // Every key is here, and in order, so that no later state has to be sorted before it is hashed.
  return {
    at: flow.start,
    calls: [],
    data: event.input,
    deadline,
    early: [],
    ending: undefined,
    entered: false,
    lastCall: 0,
    origins: Object.fromEntries(Object.keys(event.input).map((field) => [field, event.origins])),
    outcome: undefined,
    parked: undefined,
    refusal: undefined,
    refused: undefined,
    session: event.session,
    starter: asStored(event.actor),
    steps,
    subject: event.subject,
    timer: undefined,
    undo: [],
  };
}

function keep(work: Work, { name, data, origins }: Fact) {
  const { state, flow } = work;
  const kept = flow.events[name]?.kind === 'hint' ? state.early.filter((fact) => fact.name !== name) : state.early;
  state.early = [...kept, { name, data, origins }];
}

/** Records an event in the state. False if the session has no use for it. */
function receive(work: Work, event: Event) {
  if ('call' in event) {
    const call = work.state.calls.find(({ id, status }) => id === event.call && status === 'running');
    if (!call) return false;
    if (event.type === 'refused') refuse(work, call, { code: event.code, detail: event.detail });
    else if (event.type === 'failed') fail(work, call, event);
    else if (event.type === 'held') hold(work, call, event);
    else if (call.purpose === 'command') carryOut(work, call);
    else succeed(work, call, event);
  } else if (event.type === 'command') {
    if (!allows(work, event)) return false;
    const { name, data, actor, origins } = event;
    makeCall(work, { tool: commandName(work.flow, name), args: data, actor, origins }, 'command');
  } else if (event.type === 'fact') keep(work, event);
  else if (event.type === 'tick') wakeCalls(work);
  else if (event.type === 'upgrade') {
    const node = nodeOf(work);
    if (work.state.timer === undefined || !('timer' in node)) setTimer(work, node);
    work.state.steps = 0;
  }
  return true;
}

/**
 * The whole of a session's logic. It has no clock, randomness or I/O, and leaves its arguments as they were.
 * It returns nothing for an event that does not apply: a command that the state does not allow, the answer to a call
 * that is no longer running, a second start, or anything after the end.
 */
export function step(flow: Flow, before: State | undefined, event: Event): Step | undefined {
  if (before && (before.outcome !== undefined || event.type === 'start')) return undefined;
  const state = before ? { ...before } : begin(flow, event);
  if (!state) return undefined;
  const path = before ? [] : [state.at];
  const work: Work = {
    flow,
    state,
    now: event.at,
    ticking: event.type === 'tick',
    calls: [],
    incidents: [],
    releases: [],
    path,
  };
  try {
    if (!receive(work, event)) return undefined;
    // Nothing moves between a command and the gate's verdict on it, or between an upgrade and the event that follows.
    if (event.type !== 'command' && event.type !== 'upgrade') advance(work);
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error;
    // A command that has not passed the gate must not be able to park a session.
    if (event.type === 'command') return undefined;
    park(work, `An expression failed in state "${state.at}": ${error.message}`);
  }
  for (const fact of state.early.slice(mostEarlyFacts)) raiseLeftover(work, fact);
  if (state.early.length > mostEarlyFacts) state.early = state.early.slice(0, mostEarlyFacts);
  return {
    state,
    calls: work.calls,
    wakeAt: wakeTimeOf(state),
    incidents: work.incidents,
    releases: work.releases,
    path,
  };
}
