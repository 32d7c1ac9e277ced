import type { Db } from '../../database/connect.ts';
import { Refusal } from '../errors.ts';
import { commandContext } from '../flows/commands.ts';
import type { Flow } from '../flows/flow.ts';
import type { Event, Happening, Incident, Pending, State } from '../flows/state.ts';
import { step } from '../flows/step.ts';
import { decide } from '../gate.ts';
import { type Appended, append, gated, passes, type Session } from '../journal/entry.ts';
import type { Fields } from '../json.ts';
import type { Library } from '../library.ts';
import { type Composer, type Letter, type Sender, startSource } from '../messages.ts';
import type { LocalContext, LocalTool, RemoteTool } from '../tool.ts';
import type { Vault } from '../vault/vault.ts';
import { answer, answerOf, invoke } from './invoke.ts';

const approvalMs = 24 * 3600_000;

export const runtimeActor = { role: 'runtime', id: 'runtime' };

export interface Parts {
  db: Db;
  library: Library;
  composer: Composer;
  vault: Vault;
  now(): number;
}

type Task = { event: Event; cause: string } | { call: Pending; tool: LocalTool; cause: string };

/** All that one session does between two commits. Nothing in it has happened until it is committed. */
export interface Draft {
  version: { hash: string; flow: Flow };
  session: Session | undefined;
  /** A caller is waiting, so a local tool's error goes to them and nothing is kept. */
  attended: boolean;
  tasks: Task[];
  entries: Appended[];
  wakeAt?: number;
  launches: { call: Pending; tool: RemoteTool; cause: string }[];
  incidents: (Incident & { seq: number })[];
  letters: Letter[];
  news: Fields[];
}

/** A deadlock or the like: the whole transaction is worth another try at once. */
export const isConflict = (error: unknown): boolean =>
  error instanceof Error &&
  (('code' in error && ['40001', '40P01'].includes(String(error.code))) || isConflict(error.cause));

async function applyEvent({ library, now }: Parts, db: Db, draft: Draft, event: Event, cause: string) {
  const { flow, hash } = draft.version;
  const next = step(flow, draft.session?.state, event);
  if (!next) return;
  const judged = [];
  for (const call of next.calls) {
    const tool = library.tools.get(call.tool);
    const own = call.purpose === 'command' ? commandContext(flow, next.state, call) : {};
    const context = tool?.context ? await tool.context(call.args, db) : own;
    judged.push({ call, tool, decision: decide(library.policy, call, context) });
  }
  const calls = judged.map(({ call, decision }) => gated(call, decision));
  const appended = append(draft.session, next.state, { event, cause, flow: hash, policy: library.policyHash, calls });
  const { id, seq } = appended.session;
  draft.entries.push(appended);
  draft.incidents.push(...next.incidents.map((incident) => ({ ...incident, seq })));
  Object.assign(draft, { session: appended.session, wakeAt: next.wakeAt });

  const from = `entry:${id}#${seq}`;
  const then = (happening: Happening) =>
    draft.tasks.push({ event: { ...happening, at: now(), actor: runtimeActor }, cause: from });
  for (const { call, tool, decision } of judged) {
    if (decision.effect === 'deny')
      then({ type: 'refused', call: call.id, code: 'denied', detail: { rule: decision.rule } });
    else if (!passes(call, decision)) then({ type: 'held', call: call.id, until: now() + approvalMs });
    else if (call.purpose === 'command') then({ type: 'result', call: call.id, output: null });
    else if (!tool)
      draft.tasks.push({ event: answerOf(new Error('the tool no longer exists'), tool, call, now()), cause: from });
    else if (tool.kind === 'local') draft.tasks.push({ call, tool, cause: from });
    else draft.launches.push({ call, tool, cause: from });
  }
}

/** Runs a local tool under a savepoint. What it sends and publishes counts only if it succeeds. */
async function runLocal(
  { vault, composer, now }: Parts,
  db: Db,
  draft: Draft,
  state: State,
  call: Pending,
  tool: LocalTool,
  cause: string,
) {
  const sender: Sender = {
    actor: { role: 'flow', id: draft.version.flow.name },
    cause,
    origins: call.origins,
    subject: state.subject,
  };
  const sends: (() => Promise<Letter>)[] = [];
  const news: Fields[] = [];
  const context: LocalContext = {
    db,
    vault,
    now: now(),
    actor: call.actor,
    start: ({ subject = state.subject, ...start }) =>
      sends.push(async () => ({
        source: startSource(start),
        message: await composer.start(db, start, { ...sender, subject }),
      })),
    signal: (signal) => {
      const source = `${state.session}#${call.id}.${sends.length}`;
      sends.push(async () => ({ source, message: await composer.signal(db, 'fact', signal, sender) }));
    },
    publish: (item) => news.push(item),
  };
  const output = await invoke(vault, db, state, tool, call, (input) => tool.run(input, context));
  const letters = [];
  for (const send of sends) letters.push(await send());
  draft.letters.push(...letters);
  draft.news.push(...news);
  return answer(call, now(), { type: 'result', call: call.id, output, origin: tool.origin });
}

/** Works through a draft's tasks. Outside a transaction it stops at the first local tool. */
export async function work(parts: Parts, draft: Draft, transaction?: Db) {
  for (let task = draft.tasks[0]; task; task = draft.tasks[0]) {
    if (!('event' in task) && !transaction) return;
    draft.tasks.shift();
    if ('event' in task) await applyEvent(parts, transaction ?? parts.db, draft, task.event, task.cause);
    else if (transaction && draft.session) {
      const { call, tool, cause } = task;
      const { state } = draft.session;
      const event = await transaction
        .transaction((savepoint) => runLocal(parts, savepoint, draft, state, call, tool, cause))
        .catch((error) => {
          if (isConflict(error) || (draft.attended && !(error instanceof Refusal))) throw error;
          return answerOf(error, tool, call, parts.now());
        });
      draft.tasks.push({ event, cause });
    }
  }
}
