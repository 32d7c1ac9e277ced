import { z } from 'zod';
import { addressOf, replay } from '../../../runtime/index.ts';
import { found, refusal } from '../../refusal.ts';
import { getSession, listSessions, SessionFilter, SessionId } from '../../sessions/queries.ts';
import { type Ability, ability } from '../abilities/ability.ts';
import { placeOrder } from '../abilities/buying.ts';
import { outcomeOf } from '../abilities/index.ts';
import { sendReport } from '../abilities/running.ts';

const BySession = z.object({ session: SessionId });

/** A start is not gated, so only flows whose first call is judged as their starter can be offered. */
const starters: Record<'order' | 'report', Ability> = { order: placeOrder, report: sendReport };

const start = ability({
  name: 'start_session',
  description: 'Starts a flow. An `order` takes the input of place_order, and a `report` that of send_report.',
  input: z.object({ flow: z.enum(['order', 'report']), input: z.record(z.string(), z.unknown()) }),
  changes: true,
  run({ flow, input }, caller) {
    const { data, error } = starters[flow].input.safeParse(input);
    if (error) throw refusal('invalid_request', { problem: z.prettifyError(error) });
    return starters[flow].run(data, caller);
  },
});

const signal = ability({
  name: 'signal_session',
  description: "Gives a session one of its flow's commands, such as an order's `accept`. Facts cannot be sent.",
  input: BySession.extend({
    command: z.string().max(100),
    data: z.record(z.string(), z.unknown()).optional(),
  }),
  right: 'inspect',
  changes: true,
  async run({ session, command, data }, { shop: { runtime }, sender }) {
    const address = addressOf(session);
    if (!runtime.contracts().has(`${address.flow}:${command}`))
      throw refusal('invalid_request', { problem: 'the flow has no such command' });
    const { subject } = found(await runtime.rest(address));
    await runtime.command({ ...address, name: command, data }, { ...sender, subject });
  },
});

const list = ability({
  name: 'list_sessions',
  description: "Sessions, newest first. `q` is an order's number, and finds all of that order's sessions.",
  input: SessionFilter,
  right: 'inspect',
  run: (filter, { shop }) => listSessions(shop, filter),
});

const inspect = ability({
  name: 'inspect_session',
  description: "Where a session stands, and up to 100 steps of its journal with the gate's decisions.",
  input: BySession.extend({ after: z.int().min(0).max(1e9).optional() }),
  right: 'inspect',
  async run({ session: id, after = 0 }, { shop }) {
    const session = await getSession(shop, id);
    const { steps } = await shop.runtime.inspector.steps(id, after);
    return { session, steps: steps.map(({ state, flow: _, ...step }) => ({ ...step, state: state.at })) };
  },
});

const replayOne = ability({
  name: 'replay_session',
  description: "Replays a session's journal with no tool or model, and names the first difference.",
  input: BySession,
  right: 'inspect',
  async run({ session }, { shop }) {
    await getSession(shop, session);
    return replay(shop.db, session);
  },
});

const checkConfirmation = ability({
  name: 'check_confirmation',
  description: 'What came of a change that answered `waiting`. The person confirms it in their chat or back office.',
  input: z.object({ confirmation: z.string().regex(/^[\w-]{43}$/) }),
  run: ({ confirmation }, { shop, person }) => outcomeOf(shop, person, confirmation),
});

/** What MCP offers besides the assistant's abilities. */
export const sessionAbilities: Ability[] = [checkConfirmation, start, signal, list, inspect, replayOne];
