import { Refusal } from '@tillroll/shared';
import { holdOf } from '../flows/holds.ts';
import type { Consent, Happening, Pending, State } from '../flows/state.ts';
import { step } from '../flows/step.ts';
import { decide } from '../gate.ts';
import { append, awaitedBy, gated, type Session } from '../journal/entry.ts';
import { type Arrival, type Draft, following, type Parts, runtimeActor } from './draft.ts';
import { answerOf, isConflict, NotRun } from './failure.ts';
import { type Judged, judge, judgeAtOnce } from './judge.ts';
import { runLocal } from './local.ts';

export const approvalMs = 24 * 3600_000;

/** Carries a tool's error out of a draft, to the caller who is waiting for it. */
export class Abandoned extends Error {}

/** Ends a transaction whose first tool has failed. The draft has the tool's answer, and can go on without it. */
export class Undone extends Error {}

/** Throws unless the error is to be journalled as the call's answer. */
function keepOrThrow(draft: Draft, error: unknown) {
  if (isConflict(error)) throw error;
  if (draft.attended && !(error instanceof Refusal)) throw new Abandoned('A tool failed', { cause: error });
}

/** Judges a call that needs the database. In a transaction a savepoint keeps its failure from spoiling the rest. */
async function judgeInContext(
  parts: Parts,
  draft: Draft,
  state: State,
  call: Pending,
  shielded: boolean,
): Promise<Judged> {
  const read = (db: Parts['db']) => judge({ ...parts, db }, draft, state, call);
  try {
    return await (shielded ? parts.db.transaction(read) : read(parts.db));
  } catch (error) {
    keepOrThrow(draft, error);
    const obstacle = error instanceof Refusal ? error : new NotRun('no context', { cause: error });
    return {
      call,
      tool: parts.library.tools.get(call.tool),
      decision: decide(draft.edition.policy, call, {}),
      obstacle,
    };
  }
}

/** Acts on the gate's decision about a call of the session's last entry. */
function dispatch(draft: Draft, session: Session, { call, tool, decision, obstacle }: Judged, now: number) {
  const then = (happening: Happening) =>
    draft.tasks.push(following(session, { ...happening, at: now, actor: runtimeActor }));
  const fail = (error: Error) => draft.tasks.push(following(session, answerOf(error, tool, call, now)));
  const { context } = decision;
  const awaits = awaitedBy(call, decision);

  function hold(awaits: Consent) {
    const held = { type: 'held', call: call.id, awaits, until: now + approvalMs } as const;
    const { hash, person } = holdOf(session.state, call, held);
    const rule = (awaits === 'confirmation' ? decision.confirm : decision.rule) ?? '';
    const { tool, args, actor, origins } = call;
    const request = { tool, args, actor, origins };
    draft.reports.push({
      hash,
      held: { session: session.id, request, context, awaits, person, rule, until: held.until },
    });
    then(held);
  }

  if (obstacle) fail(obstacle);
  else if (decision.effect === 'deny')
    then({ type: 'refused', call: call.id, code: 'denied', detail: { rule: decision.rule } });
  else if (awaits) hold(awaits);
  else if (call.purpose === 'command') then({ type: 'result', call: call.id, output: null });
  else if (!tool) fail(new NotRun('the tool no longer exists'));
  else if (tool.kind === 'local') draft.tasks.push({ session, call, tool, context });
  else draft.launches.push({ session, call, tool, context });
}

async function apply(parts: Parts, draft: Draft, { event, cause }: Arrival, inTransaction: boolean) {
  const { flow, hash } = draft.version;
  const next = step(flow, draft.session?.state, event);
  if (!next) return;
  const judged: Judged[] = [];
  for (const call of next.calls)
    judged.push(
      judgeAtOnce(parts, draft, next.state, call) ??
        (await judgeInContext(parts, draft, next.state, call, inTransaction)),
    );
  const calls = judged.map(({ call, decision }) => gated(call, decision));
  const appended = append(draft.session, next.state, {
    event,
    cause,
    flow: hash,
    policy: draft.edition.policyHash,
    calls,
  });
  draft.entries.push(appended);
  draft.incidents.push(...next.incidents);
  // A command that was carried out has still come to nothing if the call that it led to is refused.
  for (const report of draft.reports)
    if (event.type === 'refused' && report.ended?.command && report.ended.code === 'done')
      report.ended = { code: event.code, detail: event.detail, command: true };
  draft.reports.push(...next.releases);
  draft.session = appended.session;
  draft.wakeAt = next.wakeAt;
  for (const one of judged) dispatch(draft, appended.session, one, parts.now());
}

/** Works through a draft's tasks. Outside a transaction it stops at the first local tool. */
export async function work(parts: Parts, draft: Draft, { inTransaction = false } = {}) {
  const [first] = draft.tasks;
  for (let task: typeof first = first; task && (inTransaction || 'event' in task); task = draft.tasks[0]) {
    draft.tasks.shift();
    if ('event' in task) {
      await apply(parts, draft, task, inTransaction);
      continue;
    }
    const { session, call, tool } = task;
    try {
      draft.tasks.push(following(session, await runLocal(parts, draft, task, task !== first)));
    } catch (error) {
      keepOrThrow(draft, error);
      draft.tasks.push(following(session, answerOf(error, tool, call, parts.now())));
      if (task === first) throw new Undone();
    }
  }
}
