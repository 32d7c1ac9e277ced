import type { Logger } from 'pino';
import { type Event, type Pending, wakeTimeOf } from '../flows/state.ts';
import type { Fields } from '../json.ts';
import { addressOf, type Letter } from '../messages.ts';
import { type Draft, runtimeActor } from './draft.ts';
import { answer, answerOf, invoke, runWithTimeout } from './invoke.ts';
import { type Loaded, leaseMs, type Stored } from './store.ts';
import { type Job, type Turn, type TurnParts, takeTurn } from './turn.ts';

/** How long a fact waits for a session that has not started. */
const orphanMs = 24 * 3600_000;

/** What this process is doing for a session. It exists only while there is something. */
interface Slot {
  session?: Stored;
  queue: Promise<unknown>;
  tasks: number;
  running: Set<number>;
  rest: PromiseWithResolvers<Stored | undefined>;
}

interface EngineParts extends TurnParts {
  log: Logger;
  /** Whether this process also advances the sessions that its own sessions write to. */
  serving(): boolean;
  announce(news: Fields): void;
  /** A timer was set for this time. */
  expect(time: number): void;
}

export type Engine = ReturnType<typeof createEngine>;

/** Takes the turns of each session one at a time, and starts what a commit sets off. */
export function createEngine(parts: EngineParts) {
  const { store, library, log, now } = parts;
  const slots = new Map<string, Slot>();

  async function occupy<Result>(id: string, task: (slot: Slot) => Promise<Result>) {
    const slot = slots.get(id) ?? {
      queue: Promise.resolve(),
      tasks: 0,
      running: new Set(),
      rest: Promise.withResolvers(),
    };
    slots.set(id, slot);
    slot.tasks++;
    try {
      return await task(slot);
    } finally {
      if (--slot.tasks === 0) {
        slots.delete(id);
        slot.rest.resolve(slot.session);
      }
    }
  }

  /** Work with no caller. If it fails, its lease runs out and the queue brings it back. */
  const unattended = (session: string, task: (slot: Slot) => Promise<unknown>) =>
    occupy(session, task).catch((err) =>
      log.error({ err, session }, 'A session could not move on, and will be tried again'),
    );

  function turn(slot: Slot, job: Job, known?: Loaded): Promise<Turn> {
    const taken = slot.queue.then(async () => {
      const cached = slot.session && { session: slot.session, pending: true };
      const result = await takeTurn(parts, job, cached ?? known);
      slot.session = result.session;
      if (result.draft && result.session) setOff(slot, result.session, result.draft);
      return result;
    });
    slot.queue = taken.catch(() => {});
    return taken;
  }

  function setOff(slot: Slot, session: Stored, draft: Draft) {
    for (const launched of draft.launches) launch(slot, session, launched);
    for (const news of draft.news) parts.announce(news);
    if (draft.wakeAt !== undefined) parts.expect(draft.wakeAt);
    if (parts.serving()) for (const letter of draft.letters) deliver(letter);
  }

  function launch(slot: Slot, { id, state }: Stored, { call, tool, cause }: Draft['launches'][number]) {
    slot.running.add(call.id);
    unattended(id, async () => {
      const event = await invoke(parts.vault, parts.db, state, tool, call, (input) =>
        runWithTimeout(tool, input, state, call),
      ).then(
        (output) => answer(call, now(), { type: 'result', call: call.id, output, origin: tool.origin }),
        (error) => answerOf(error, tool, call, now()),
      );
      const events = () => {
        slot.running.delete(call.id);
        return [event];
      };
      await turn(slot, { session: id, cause, events }).catch((error) => {
        slot.running.delete(call.id);
        throw error;
      });
    });
  }

  /** A message that no session applied: a repeated start, or a fact whose session has ended or not yet begun. */
  async function undeliverable({ source, message }: Letter, session: Stored | undefined) {
    const { event } = message;
    const age = now() - event.at;
    if (!session && age < orphanMs) return store.postpone(source, now() + Math.max(age, 500));
    if (
      event.type === 'fact' &&
      library.latest(addressOf(message.session).flow)?.flow.events[event.name]?.kind !== 'hint'
    ) {
      const detail = `${event.name} ${JSON.stringify(event.data)}`;
      await Promise.all((await parts.raise(message.session, source, { kind: 'leftover', detail })).map(post));
    }
    await store.discard(source);
  }

  function deliver(letter: Letter, known?: Loaded) {
    const { session, cause, event } = letter.message;
    // A letter may have waited, and timers count from when it is applied.
    const job = { session, cause, source: letter.source, events: () => [{ ...event, at: now() }] };
    return unattended(session, async (slot) => {
      const result = await turn(
        slot,
        job,
        known ?? (event.type === 'start' ? { session: undefined, pending: true } : undefined),
      );
      if (result.pending) await undeliverable(letter, result.session);
    });
  }

  /** Stores a letter, then delivers it in the background. False if it was stored before. */
  async function post(letter: Letter) {
    const loaded = await store.receive({ ...letter, dueAt: now() + leaseMs });
    if (loaded.pending) deliver(letter, loaded);
    return loaded.pending;
  }

  /** Fires a session's due timers, and takes over the calls of a process that has stopped renewing its lease. */
  const wake = (id: string) =>
    unattended(id, (slot) => {
      const lost = (call: Pending) => call.status === 'running' && !slot.running.has(call.id);
      const interrupted = (call: Pending) =>
        answerOf(new Error('it was interrupted'), library.tools.get(call.tool), call, now());
      const events = (session?: Stored): Event[] => [
        ...(session && session.leaseUntil <= now() ? session.state.calls.filter(lost).map(interrupted) : []),
        ...(session && (wakeTimeOf(session.state) ?? Infinity) <= now()
          ? [{ type: 'tick' as const, at: now(), actor: runtimeActor }]
          : []),
      ];
      return turn(slot, { session: id, cause: 'timer', events });
    });

  const heartbeat = setInterval(() => {
    const slow = [...slots].filter(
      ([, { running, session }]) => running.size > 0 && session && session.leaseUntil < now() + leaseMs * 0.75,
    );
    if (slow.length === 0) return;
    store
      .renewLeases(
        slow.map(([id]) => id),
        now(),
      )
      .catch((err) => log.warn({ err }, 'Leases could not be renewed'));
  }, leaseMs / 4).unref();

  async function idle() {
    while (slots.size > 0) await Promise.all([...slots.values()].map(({ rest }) => rest.promise));
  }

  return {
    attend: (job: Job, known?: Loaded) => occupy(job.session, (slot) => turn(slot, { ...job, attended: true }, known)),
    post,
    deliver,
    wake,
    idle,
    /** The session once this process has nothing more to do for it. */
    rest: async (id: string) => (await slots.get(id)?.rest.promise) ?? (await store.load({ session: id })).session,
    async close() {
      await idle();
      clearInterval(heartbeat);
    },
  };
}
