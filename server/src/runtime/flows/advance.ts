import { canonical, type Fields, own } from '../json.ts';
import { compile, ExpressionError } from './expression.ts';
import {
  actorOf,
  type Call,
  callsOf,
  type Expression,
  type Flow,
  type Next,
  type Node,
  transitionsOf,
} from './flow.ts';
import { type Release, release } from './holds.ts';
import { type Fact, type Incident, type Origin, type Pending, type Request, type State, unite } from './state.ts';

/** One step in the making. `state` is a shallow copy: its fields are replaced, never changed in place. */
export interface Work {
  flow: Flow;
  state: State;
  now: number;
  /** A timer fires only on a tick, and one to a tick, so that a loop through a wait cannot spin. */
  ticking: boolean;
  calls: Pending[];
  incidents: Incident[];
  path: string[];
  releases: Release[];
}

export function nodeOf({ flow, state }: Pick<Work, 'flow' | 'state'>): Node {
  const node = flow.states[state.at];
  if (!node) throw new Error(`Flow "${flow.name}" has no state "${state.at}"`);
  return node;
}

function evaluate({ state, now }: Work, expression: Expression | undefined, fact?: Fact) {
  const { run, names } = compile(expression);
  const given: Fields = { now, session: state.session, refusal: state.refusal, event: fact?.data };
  const scope: Fields = {};
  let origins: Origin[] = [];
  for (const name of names) {
    scope[name] = own(given, name) ?? own(state.data, name);
    origins = unite(origins, (name === 'event' ? fact?.origins : own(state.origins, name)) ?? []);
  }
  return { value: run(scope), origins };
}

export function requestFor(work: Work, { tool, args, as }: Call): Request {
  const { value, origins } = evaluate(work, args);
  const actor = as === 'starter' ? work.state.starter : actorOf(work.flow);
  // The flow's check proved that the arguments are an object.
  return { tool, args: value as Fields, actor, origins };
}

export function makeCall(work: Work, { tool, args, actor, origins }: Request, purpose: Pending['purpose']) {
  const call: Pending = { actor, args, id: ++work.state.lastCall, origins, purpose, status: 'running', tool };
  work.state.calls = [...work.state.calls, call];
  work.calls.push(call);
}

export function park(work: Work, reason: string) {
  work.state.parked = reason;
  work.incidents.push({ kind: 'parked', detail: reason });
}

function choose(work: Work, next: Next | undefined, fact?: Fact) {
  return transitionsOf(next).find(({ when }) => when === undefined || evaluate(work, when, fact).value === true);
}

/** Takes the first transition that applies. Nothing changes unless all of its expressions succeed. */
function follow(work: Work, next: Next | undefined, fact?: Fact) {
  const transition = choose(work, next, fact);
  if (!transition) return false;
  const { state } = work;
  const changes = Object.entries(transition.set ?? {}).map(([field, inner]) => ({
    field,
    ...evaluate(work, inner, fact),
  }));
  const { size } = work.flow.budget;
  const large = size && changes.find(({ value }) => JSON.stringify(value).length > size);
  if (large) throw new ExpressionError(`the value for "${large.field}" is longer than ${size} characters`);
  for (const { field, value, origins } of changes) {
    state.data = { ...state.data, [field]: value };
    state.origins = { ...state.origins, [field]: origins };
  }
  if (transition.to !== undefined) {
    Object.assign(state, { at: transition.to, entered: false, timer: undefined, refused: undefined });
    work.path.push(transition.to);
  }
  return true;
}

function handlerOf(work: Work, fact: Fact) {
  const node = nodeOf(work);
  const { entered, parked, ending } = work.state;
  const listening = 'wait' in node && entered && parked === undefined && ending === undefined;
  return listening ? own(node.wait, fact.name) : undefined;
}

export const handles = (work: Work, fact: Fact) => choose(work, handlerOf(work, fact), fact) !== undefined;

export const handle = (work: Work, fact: Fact) => follow(work, handlerOf(work, fact), fact);

/** The incident for a fact that nothing handled. A hint just lapses. */
export const leftoverOf = (flow: Flow | undefined, { name, data }: Fact): Incident | undefined =>
  flow?.events[name]?.kind === 'hint' ? undefined : { kind: 'leftover', detail: `${name} ${canonical(data)}` };

export function raiseLeftover(work: Work, fact: Fact) {
  const incident = leftoverOf(work.flow, fact);
  if (incident) work.incidents.push(incident);
}

export function setTimer(work: Work, node: Node) {
  const timer = 'wait' in node ? node.timer : undefined;
  const wanted = timer && evaluate(work, timer.when ?? 'true').value === true;
  work.state.timer = wanted ? Math.trunc(Number(evaluate(work, timer.at).value)) || 0 : undefined;
}

function enter(work: Work, node: Node) {
  const { state, flow } = work;
  if ('end' in node) {
    state.ending = node.end;
    if (!node.undo) state.undo = [];
    return;
  }
  if (state.steps === flow.budget.steps) return park(work, `It used up its budget of ${state.steps} steps.`);
  const requests = 'call' in node ? callsOf(node).map((call) => requestFor(work, call)) : [];
  setTimer(work, node);
  for (const [place, request] of requests.entries()) makeCall(work, request, place);
  state.entered = true;
  state.steps++;
}

function leave(work: Work, node: Node) {
  const { state } = work;
  if ('choose' in node) return follow(work, node.choose);
  if ('call' in node) {
    const busy = state.calls.some(({ purpose }) => purpose !== 'command');
    return !busy && follow(work, state.refused ? node.refused : node.next);
  }
  for (const fact of state.early) {
    if (!handle(work, fact)) continue;
    state.early = state.early.filter((other) => other !== fact);
    return true;
  }
  if (!('wait' in node) || !work.ticking || (state.timer ?? Infinity) > work.now) return false;
  work.ticking = false;
  return follow(work, node.timer?.next);
}

/** Lets running calls finish, then makes the compensations one by one, then ends. */
function windUp(work: Work) {
  const { state } = work;
  Object.assign(state, { timer: undefined, deadline: undefined });
  if (state.calls.some(({ purpose, status }) => purpose !== 'command' || status === 'running')) return;
  const last = state.undo.at(-1);
  if (last) {
    state.undo = state.undo.slice(0, -1);
    return makeCall(work, last, 'undo');
  }
  for (const fact of state.early) raiseLeftover(work, fact);
  for (const call of state.calls) release(work, call, 'not_allowed_now');
  Object.assign(state, { outcome: state.ending, ending: undefined, early: [], calls: [] });
}

/** Moves on until the session has to wait for something. */
export function advance(work: Work) {
  const { state } = work;
  while (state.parked === undefined) {
    if (state.ending !== undefined) return windUp(work);
    const node = nodeOf(work);
    if (!state.entered) enter(work, node);
    else if (!leave(work, node)) break;
  }
  if (state.parked === undefined && (state.deadline ?? Infinity) <= work.now) park(work, 'It ran past its deadline.');
}
