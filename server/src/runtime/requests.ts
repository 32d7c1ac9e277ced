import { randomUUID } from 'node:crypto';
import { Refusal } from '@tillroll/shared';
import type { z } from 'zod';
import type { Db } from '../database/connect.ts';
import { callFlowName, denialFlow } from './built-in.ts';
import { type Engine, unstarted } from './engine/engine.ts';
import { commandContext, commandName } from './flows/commands.ts';
import type { Fact, Pending, State } from './flows/state.ts';
import { decide } from './gate.ts';
import type { Session } from './journal/entry.ts';
import type { Library } from './library.ts';
import {
  type Address,
  addressOf,
  type Composer,
  checkSource,
  type Sender,
  type Signal,
  type Start,
  sessionId,
  startSource,
} from './messages.ts';
import type { Tool } from './tool.ts';

/** The session that makes one call of a tool. With a key of the caller's, a repeat gets the first call's answer. */
export const callOf = (tool: string, args: object, key: string = randomUUID()): Start => ({
  flow: callFlowName(tool),
  key,
  input: { args },
});

function throwIfHeld(session: string, call: Pending | undefined) {
  if (call?.hold) throw new Refusal(`needs_${call.hold.awaits}`, { session, hash: call.hold.hash });
}

/** Throws why a session did not get past its first call: refused, denied, waiting for approval, or failing. */
export function throwIfStopped({ outcome, refusal, calls, session }: State) {
  if (outcome === 'refused' && refusal) throw new Refusal(refusal.code, refusal.detail);
  throwIfHeld(
    session,
    calls.find(({ status }) => status === 'held'),
  );
}

interface RequestParts {
  db: Db;
  library: Library;
  composer: Composer;
  engine: Engine;
  reportWith: string | undefined;
}

/** What the application asks of sessions: to start one, to call a tool, and to send a command, a fact or an answer. */
export function createRequests({ db, library, composer, engine, reportWith }: RequestParts) {
  /** Starts a session and returns its state after the first commit, or as it is if it was started before. */
  async function start(request: Start, sender: Sender) {
    await library.lookFor(request.flow);
    const { session, cause, event } = await composer.start(db, request, sender);
    const turn = await engine.attend({ session, cause, events: () => [event] }, unstarted);
    if (!turn.session) throw new Error(`Session ${session} did not start`);
    return turn.session.state;
  }

  /** Why a command did not apply. One who may not give it learns nothing of the session's state. */
  async function whyNot({ id, flow: hash, state }: Session, { name, data }: Fact, sender: Sender) {
    const { actor, origins } = sender;
    const flow = await library.version(hash);
    const request = { tool: commandName(flow, name), args: data, actor, origins };
    const { effect, rule } = decide(library.edition().policy, request, commandContext(flow, state, request));
    // Who may answer depends on the held call, and there is none.
    if (effect !== 'deny' || name === 'session:answer')
      return new Refusal('not_allowed_now', effect === 'deny' ? {} : { state: state.parked ? 'parked' : state.at });
    await start(
      { flow: denialFlow.name, key: randomUUID(), input: { about: id, command: request.tool, rule } },
      sender,
    );
    return new Refusal('denied', { rule });
  }

  /** Applies a command now, or throws a `Refusal`: the state's, the gate's, or that of a local tool that it led to. */
  async function command(command: Signal, sender: Sender) {
    await library.lookFor(command.flow);
    const { session, cause, event } = await composer.signal(db, 'command', command, sender);
    const turn = await engine.attend({ session, cause, events: () => [event] });
    if (!turn.session) throw new Refusal('not_found');
    const { state } = turn.session;
    const events = turn.draft?.entries.map(({ entry }) => entry.event);
    if (!events) throw await whyNot(turn.session, event, sender);
    // The entry after the command's is the gate's verdict on it. A later call that is held does not undo it.
    const first = events.findIndex(({ type }) => type === 'command') + 1;
    const verdict = events.find(({ type }, index) => type === 'refused' || (type === 'held' && index === first));
    if (verdict?.type === 'refused') throw new Refusal(verdict.code, verdict.detail);
    if (verdict?.type === 'held')
      throwIfHeld(
        session,
        state.calls.find(({ id }) => id === verdict.call),
      );
    return state;
  }

  const rest = async (address: Address) => (await engine.rest(sessionId(address)))?.state;

  return {
    start,
    command,
    /** The session's state once this process has done all it can for it. */
    rest,

    /** Calls one tool, as the sender and on record. Personal data in the result is references. */
    async call<Input extends z.ZodObject, Output extends z.ZodType>(
      tool: Tool<Input, Output>,
      args: z.input<Input>,
      sender: Sender,
      key?: string,
    ) {
      const request = callOf(tool.name, args, key);
      const first = await start(request, sender);
      const state = (first.outcome === undefined && (await rest(request))) || first;
      throwIfStopped(state);
      if (state.outcome !== 'done') throw new Refusal('still_trying', { session: state.session });
      // The tool's output schema has already parsed it.
      return state.data.result as z.output<Output>;
    },

    /** Stores a start, which is then applied in the background. A repeat changes nothing. */
    async enqueue(request: Start, sender: Sender) {
      await library.lookFor(request.flow);
      await engine.post({ source: startSource(request), message: await composer.start(db, request, sender) });
    },

    /** Stores a fact under its unique `source`, to be applied once, now or in the background. */
    async signal(signal: Signal & { source: string }, sender: Sender) {
      await library.lookFor(signal.flow);
      await engine.post({
        source: checkSource(signal.source),
        message: await composer.signal(db, 'fact', signal, sender),
      });
    },

    /** Answers a held call by its hash, and returns once the application has been told what came of it. */
    async answer({ session, ...data }: { session: string; hash: string; approve: boolean }, sender: Sender) {
      const told = () => reportWith && rest(callOf(reportWith, {}, `${data.hash}.ended`));
      return command({ ...addressOf(session), name: 'session:answer', data }, sender).finally(told);
    },
  };
}
