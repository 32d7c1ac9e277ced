import { Refusal } from '@tillroll/shared';
import { z } from 'zod';
import { runtimeActor } from '../engine/draft.ts';
import { builtInCommands } from '../flows/commands.ts';
import { type Flow, type Schema, transitionsOf } from '../flows/flow.ts';
import { type Event, type State, wakeTimeOf } from '../flows/state.ts';
import { own } from '../json.ts';
import type { Library } from '../library.ts';
import { atRest } from '../vault/personal.ts';
import { type Choices, Supposed } from './fork.ts';
import { literalsIn, samplesOf } from './samples.ts';

const mostSamples = 6;

const invalid = (problem: string) => new Refusal('invalid_request', { problem });

function check(parser: z.ZodType, value: unknown) {
  const { error } = parser.safeParse(value);
  if (error) throw invalid(z.prettifyError(error));
}

const storedAs = (schema: Schema) => z.fromJSONSchema(atRest(schema));

function parserFor(flow: Flow, type: 'fact' | 'command', name: string) {
  const builtIn = type === 'command' && builtInCommands.get(name);
  if (builtIn) return builtIn.data;
  const event = own(flow.events, name);
  if (!event || (event.kind === 'command') !== (type === 'command')) throw invalid(`The flow has no such ${type}.`);
  return storedAs(event.schema);
}

/** The event as the runtime would have journalled it. A command comes from the session's starter unless it says. */
export function eventOf(library: Library, flow: Flow, state: State, at: number, supposed: Supposed): Event {
  if ('name' in supposed) {
    check(parserFor(flow, supposed.type, supposed.name), supposed.data);
    const { actor = supposed.type === 'command' ? state.starter : runtimeActor } = supposed;
    return { ...supposed, at, actor, origins: [actor.role === 'customer' ? 'customer' : 'staff'] };
  }
  if (supposed.type === 'tick') return { type: 'tick', at: Math.max(at, wakeTimeOf(state) ?? at), actor: runtimeActor };
  const call = state.calls.find(({ id, status }) => id === supposed.call && status === 'running');
  const tool = call && library.tools.get(call.tool);
  if (!tool) throw invalid('No such call of a tool is under way at that step.');
  const answer = { at, actor: { role: 'tool', id: tool.name } };
  if (supposed.type === 'refused') return { ...answer, ...supposed, detail: {} };
  if (supposed.type === 'failed') return { ...answer, ...supposed, reason: '…', unknown: false, retryAt: null };
  check(storedAs(tool.outputSchema), supposed.output);
  return { ...answer, ...supposed };
}

function awaited(flow: Flow, state: State) {
  const node = flow.states[state.at];
  if (!node || !('wait' in node) || state.parked !== undefined) return [];
  return Object.entries(node.wait).flatMap(([name, next]) => {
    const { kind, schema = {} } = own(flow.events, name) ?? {};
    const literals = literalsIn(transitionsOf(next).flatMap(({ when }) => when ?? []));
    return samplesOf(schema, literals)
      .filter((data) => storedAs(schema).safeParse(data).success)
      .slice(0, mostSamples)
      .map((data) => Supposed.parse({ type: kind === 'command' ? kind : 'fact', name, data }));
  });
}

/** What else could have come next. */
export function eventsAt(flow: Flow, state: State): z.infer<typeof Choices>['events'] {
  if (state.outcome !== undefined) return [];
  const command = (name: string, data = {}): Supposed => ({ type: 'command', name, data });
  const answers = state.calls.flatMap(({ id: call, tool, status, purpose, hold }) => {
    const held = [true, false].map((approve) => command('session:answer', { hash: hold?.hash, approve }));
    const running: Supposed[] = [
      { type: 'refused', call, code: 'refused' },
      { type: 'failed', call },
    ];
    const events = status === 'held' ? held : status === 'running' && purpose !== 'command' ? running : [];
    return events.map((event) => ({ event, tool }));
  });
  const others: Supposed[] = [
    ...awaited(flow, state),
    ...(wakeTimeOf(state) === undefined ? [] : [{ type: 'tick' as const }]),
    ...(state.parked === undefined ? [] : ['session:retry', 'session:cancel'].map((name) => command(name))),
  ];
  return [...answers, ...others.map((event) => ({ event }))];
}
