import { z } from 'zod';
import { callsOf, type Flow, type Node } from '../flows/flow.ts';
import { exitsOf } from '../flows/graph.ts';
import { type Event, type State, statusOf } from '../flows/state.ts';
import type { GatedCall } from '../journal/entry.ts';

export const Actor = z.object({ role: z.string().max(100), id: z.string().max(200) });
export const Data = z.record(z.string(), z.unknown());
export const Effect = z.enum(['allow', 'deny', 'approve']);

const Call = z.object({
  id: z.int(),
  tool: z.string(),
  args: Data,
  actor: Actor,
  origins: z.array(z.string()),
  decision: z.object({ effect: Effect, rule: z.string().nullable(), confirm: z.string().optional(), context: Data }),
});

/** One entry, with the state that it led to. A `damaged` one cannot be read, or does not apply to the state before it. */
export const Step = z
  .object({
    seq: z.int(),
    type: z.enum(['start', 'fact', 'command', 'result', 'refused', 'failed', 'held', 'tick', 'upgrade', 'damaged']),
    at: z.number(),
    actor: Actor,
    cause: z.string(),
    /** The hash of the flow's version. */
    flow: z.string(),
    /** A fact's or command's name, a refusal's code, or why a call failed. */
    name: z.string().nullable(),
    data: Data,
    /** The call that the event answers. */
    answers: Call.nullable(),
    calls: z.array(Call),
    /** The states that it moved to, in order. */
    path: z.array(z.string()),
    state: z.object({
      at: z.string(),
      status: z.enum(['running', 'waiting', 'parked', 'ended']),
      data: Data,
      origins: z.record(z.string(), z.array(z.string())),
      timer: z.number().optional(),
      parked: z.string().optional(),
      outcome: z.string().optional(),
    }),
  })
  .meta({ id: 'SessionStep' });
export type Step = z.infer<typeof Step>;

export const Graph = z
  .object({
    name: z.string(),
    start: z.string(),
    states: z.array(
      z.object({
        name: z.string(),
        kind: z.enum(['call', 'choose', 'wait', 'end']),
        tools: z.array(z.string()),
        to: z.array(z.string()),
      }),
    ),
  })
  .meta({ id: 'FlowGraph' });

export const Steps = z.object({
  steps: z.array(Step),
  /** Every move made before these steps, once, as `from>to`. */
  trail: z.array(z.string()),
  /** The state before them. */
  from: z.string().nullable(),
  /** The flow's versions that these steps ran on, by hash. */
  graphs: z.record(z.string(), Graph),
});

const kindOf = (node: Node) => (['call', 'choose', 'wait'] as const).find((kind) => kind in node) ?? 'end';

export const graphOf = ({ name, start, states }: Flow): z.infer<typeof Graph> => ({
  name,
  start,
  states: Object.entries(states).map(([name, node]) => ({
    name,
    kind: kindOf(node),
    tools: 'call' in node ? callsOf(node).map(({ tool }) => tool) : [],
    to: [...new Set(exitsOf(node).flatMap(({ to }) => to ?? []))],
  })),
});

function contentOf(event: Event) {
  if (event.type === 'start') return { name: null, data: event.input };
  if (event.type === 'fact' || event.type === 'command') return { name: event.name, data: event.data };
  if (event.type === 'refused') return { name: event.code, data: event.detail };
  if (event.type === 'failed') return { name: event.reason, data: { retryAt: event.retryAt } };
  if (event.type === 'held') return { name: null, data: { awaits: event.awaits, until: event.until } };
  return { name: null, data: event.type === 'result' && event.output !== null ? { result: event.output } : {} };
}

export const stateView = (state: State) => Step.shape.state.parse({ ...state, status: statusOf(state) });

interface Happened extends Pick<Step, 'seq' | 'cause' | 'flow' | 'path'> {
  event: Event;
  calls: GatedCall[];
  answers: GatedCall | undefined;
  state: State;
}

export const viewOf = ({ event, state, answers, ...rest }: Happened) =>
  Step.parse({ ...event, ...contentOf(event), ...rest, answers: answers ?? null, state: stateView(state) });
