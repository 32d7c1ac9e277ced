import { Refusal } from '../errors.ts';
import { commandContext } from '../flows/commands.ts';
import type { Happening, Pending } from '../flows/state.ts';
import { step } from '../flows/step.ts';
import { type Decision, decide } from '../gate.ts';
import { append, gated, passes, type Session } from '../journal/entry.ts';
import { asStored, type Fields } from '../json.ts';
import type { Tool } from '../tool.ts';
import { type Arrival, type Draft, following, type Parts, runtimeActor } from './draft.ts';
import { answerOf, isConflict, NotRun } from './failure.ts';
import { runLocal } from './local.ts';

export const approvalMs = 24 * 3600_000;

/** Carries a tool's error out of a draft, to the caller who is waiting for it. */
export class Abandoned extends Error {}

/** Throws unless the error is to be journalled as the call's answer. */
function keepOrThrow(draft: Draft, error: unknown) {
  if (isConflict(error)) throw error;
  if (draft.attended && !(error instanceof Refusal)) throw new Abandoned('A tool failed', { cause: error });
}

interface Judged {
  call: Pending;
  tool: Tool | undefined;
  decision: Decision;
  /** Why the call cannot be made, whatever the gate says. */
  obstacle?: Error;
}

/** Judges a call whose tool tells policy more. In a transaction a savepoint keeps its failure from spoiling the rest. */
async function judgeInContext({ db, library }: Parts, draft: Draft, call: Pending, tool: Tool, shielded: boolean) {
  const judged = (context: Fields) => ({ call, tool, decision: decide(library.policy, call, context) });
  const read = async (from: typeof db) => asStored((await tool.context?.(call.args, from)) ?? {});
  try {
    return judged(await (shielded ? db.transaction(read) : read(db)));
  } catch (error) {
    keepOrThrow(draft, error);
    return { ...judged({}), obstacle: error instanceof Refusal ? error : new NotRun('no context', { cause: error }) };
  }
}

/** Acts on the gate's decision about a call of the session's last entry. */
function dispatch(draft: Draft, session: Session, { call, tool, decision, obstacle }: Judged, now: number) {
  const then = (happening: Happening) =>
    draft.tasks.push(following(session, { ...happening, at: now, actor: runtimeActor }));
  const fail = (error: Error) => draft.tasks.push(following(session, answerOf(error, tool, call, now)));

  if (obstacle) fail(obstacle);
  else if (decision.effect === 'deny')
    then({ type: 'refused', call: call.id, code: 'denied', detail: { rule: decision.rule } });
  else if (!passes(call, decision)) then({ type: 'held', call: call.id, until: now + approvalMs });
  else if (call.purpose === 'command') then({ type: 'result', call: call.id, output: null });
  else if (!tool) fail(new NotRun('the tool no longer exists'));
  else if (tool.kind === 'local') draft.tasks.push({ session, call, tool });
  else draft.launches.push({ session, call, tool });
}

async function apply(parts: Parts, draft: Draft, { event, cause }: Arrival, inTransaction: boolean) {
  const { library } = parts;
  const { flow, hash } = draft.version;
  const next = step(flow, draft.session?.state, event);
  if (!next) return;
  const judged: Judged[] = [];
  for (const call of next.calls) {
    const tool = library.tools.get(call.tool);
    const context = call.purpose === 'command' ? commandContext(flow, next.state, call) : {};
    if (tool?.context) judged.push(await judgeInContext(parts, draft, call, tool, inTransaction));
    else judged.push({ call, tool, decision: decide(library.policy, call, context) });
  }
  const calls = judged.map(({ call, decision }) => gated(call, decision));
  const appended = append(draft.session, next.state, { event, cause, flow: hash, policy: library.policyHash, calls });
  draft.entries.push(appended);
  draft.incidents.push(...next.incidents);
  draft.session = appended.session;
  draft.wakeAt = next.wakeAt;
  for (const one of judged) dispatch(draft, appended.session, one, parts.now());
}

/** Works through a draft's tasks. Outside a transaction it stops at the first local tool. */
export async function work(parts: Parts, draft: Draft, { inTransaction = false } = {}) {
  for (let task = draft.tasks[0]; task && (inTransaction || 'event' in task); task = draft.tasks[0]) {
    draft.tasks.shift();
    if ('event' in task) {
      await apply(parts, draft, task, inTransaction);
      continue;
    }
    const { session, call, tool } = task;
    const event = await runLocal(parts, draft, task).catch((error) => {
      keepOrThrow(draft, error);
      return answerOf(error, tool, call, parts.now());
    });
    draft.tasks.push(following(session, event));
  }
}
