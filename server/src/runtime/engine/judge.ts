import type { Db } from '../../database/connect.ts';
import { commandContext } from '../flows/commands.ts';
import { heldCall } from '../flows/holds.ts';
import type { Actor, Hold, Pending, Request, State } from '../flows/state.ts';
import { type Context, type Decision, decide, permits, type Standing } from '../gate.ts';
import { awaitedBy } from '../journal/entry.ts';
import { asStored } from '../json.ts';
import type { Tool } from '../tool.ts';
import type { Draft, Parts } from './draft.ts';

/** Whether the gate would let an actor ask for the call themselves. */
type Permits = (actor: Actor) => boolean;

/** What the application knows of people. It is asked only about held calls, and its answers are journalled. */
export interface People {
  standing(db: Db, call: Request, permits: Permits): Promise<Standing>;
  /** The ids of those who may answer, which rules for `session:answer` read as `context.answerers`. */
  answerers(db: Db, hold: Omit<Hold, 'hash'>, permits: Permits): Promise<string[]>;
}

export interface Judged {
  call: Pending;
  tool: Tool | undefined;
  decision: Decision;
  /** Why the call cannot be made, whatever the gate says. */
  obstacle?: Error;
}

const givenContext = (draft: Draft, state: State, call: Pending) =>
  call.purpose === 'command' ? commandContext(draft.version.flow, state, call) : {};

/** The gate's decision, unless that takes the database. Most calls do not. */
export function judgeAtOnce({ library }: Parts, draft: Draft, state: State, call: Pending): Judged | undefined {
  const tool = library.tools.get(call.tool);
  if (tool?.context || call.hold || call.tool === 'session:answer') return undefined;
  const decision = decide(draft.edition.policy, call, givenContext(draft, state, call));
  return awaitedBy(call, decision) ? undefined : { call, tool, decision };
}

export async function judge(
  { db, library, people }: Parts,
  draft: Draft,
  state: State,
  call: Pending,
): Promise<Judged> {
  const { policy } = draft.edition;
  const contextOf = async (one: Pending): Promise<Context> =>
    asStored((await library.tools.get(one.tool)?.context?.(one.args, db)) ?? givenContext(draft, state, one));
  const context = await contextOf(call);

  const held = call.tool === 'session:answer' ? heldCall(state, call.args.hash) : undefined;
  if (people && held?.hold)
    context.answerers = await people.answerers(db, held.hold, permits(policy, held, await contextOf(held)));
  if (people && (call.hold || awaitedBy(call, decide(policy, call, context))))
    context.standing = await people.standing(db, call, permits(policy, call, context));
  return { call, tool: library.tools.get(call.tool), decision: decide(policy, call, context) };
}
