import type { Logger } from 'pino';
import { leftoverOf } from '../flows/advance.ts';
import { type Event, type Incident, wakeTimeOf } from '../flows/state.ts';
import type { Fields } from '../json.ts';
import { addressOf, type Letter } from '../messages.ts';
import type { RemoteTool } from '../tool.ts';
import { type Cleared, type Draft, following, runtimeActor } from './draft.ts';
import { answerOf } from './failure.ts';
import { runRemote } from './invoke.ts';
import { createSlots, type Slot } from './slots.ts';
import { type Loaded, leaseMs, type Stored } from './store.ts';
import { type Job, type Turn, type TurnParts, takeTurn } from './turn.ts';

/** How long a fact waits for a session that has not started, and how often at least it looks. */
const orphanMs = 24 * 3600_000;
const longestPostponementMs = 60_000;

/** The guess that a start makes about its session. */
export const unstarted: Loaded = { session: undefined, pending: true };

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
  const slots = createSlots();
  const warn = (session: string, incident: Incident) => log.warn({ session, incident }, 'A session needs a person');

  /** Work with no caller. If it fails, its lease runs out and the queue brings it back. */
  const unattended = (session: string, task: (slot: Slot) => Promise<unknown>) =>
    slots
      .occupy(session, task)
      .catch((err) => log.error({ err, session }, 'A session could not move on, and will be tried again'));

  function turn(slot: Slot, job: Job, known?: Loaded): Promise<Turn> {
    const taken = slot.queue.then(async () => {
      const result = await takeTurn(parts, job, slot.session ? { session: slot.session, pending: true } : known);
      slot.session = result.session;
      if (result.draft) setOff(job.session, result.draft);
      return result;
    });
    slot.queue = taken.catch(() => {});
    return taken;
  }

  function setOff(session: string, draft: Draft) {
    for (const cleared of draft.launches) launch(cleared);
    for (const news of draft.news) parts.announce(news);
    for (const incident of draft.incidents) warn(session, incident);
    if (draft.wakeAt !== undefined) parts.expect(draft.wakeAt);
    if (parts.serving()) for (const letter of draft.letters) deliver(letter);
  }

  function launch(cleared: Cleared<RemoteTool>) {
    const { session, call } = cleared;
    unattended(session.id, async (slot) => {
      slot.running.add(call);
      try {
        const { event, cause } = following(session, await runRemote(parts, cleared));
        await turn(slot, { session: session.id, cause, events: () => [event] });
      } finally {
        slot.running.delete(call);
      }
    });
  }

  /** A message that no session applied: a repeated start, or a fact whose session has ended or not yet begun. */
  async function undeliverable({ source, message: { session, event } }: Letter, started: boolean) {
    const age = now() - event.at;
    if (!started && age < orphanMs)
      return store.postpone(source, now() + Math.min(Math.max(age, 500), longestPostponementMs));
    const incident = event.type === 'fact' && leftoverOf(library.latest(addressOf(session).flow)?.flow, event);
    if (incident) {
      warn(session, incident);
      await Promise.all((await parts.raise(parts.db, { session, incident }, source)).map(post));
    }
    await store.discard(source);
  }

  // A letter may have waited, and timers count from when it is applied.
  const jobFor = ({ source, message: { session, cause, event } }: Letter): Job => ({
    session,
    cause,
    source,
    events: () => [{ ...event, at: now() }],
  });

  function deliver(letter: Letter, known?: Loaded) {
    const { session, event } = letter.message;
    return unattended(session, async (slot) => {
      const result = await turn(slot, jobFor(letter), known ?? (event.type === 'start' ? unstarted : undefined));
      if (result.pending) await undeliverable(letter, result.session !== undefined);
    });
  }

  /** Stores a letter unless it was stored before, and delivers it. */
  async function post(letter: Letter) {
    const { session } = letter.message;
    // Where the session is at hand, one commit both stores the letter and applies it. If that fails, it is stored.
    if (slots.isResting(session)) {
      const taken = await slots.occupy(session, (slot) => turn(slot, jobFor(letter))).catch(() => undefined);
      if (taken && !taken.pending) return;
    }
    const loaded = await store.receive({ ...letter, dueAt: now() + leaseMs });
    if (loaded.pending) deliver(letter, loaded);
  }

  /** Fires a session's due timers, and takes over the calls of a process that has stopped renewing its lease. */
  const wake = (id: string) =>
    unattended(id, (slot) => {
      function events(session?: Stored): Event[] {
        if (!session) return [];
        const mine = [...slot.running].map((call) => call.id);
        const lost = session.state.calls
          .filter((call) => call.status === 'running' && session.leaseUntil <= now() && !mine.includes(call.id))
          .map((call) => answerOf(new Error('it was interrupted'), library.tools.get(call.tool), call, now()));
        const due = (wakeTimeOf(session.state) ?? Infinity) <= now();
        return due ? [...lost, { type: 'tick', at: now(), actor: runtimeActor }] : lost;
      }
      return turn(slot, { session: id, cause: 'timer', events, afresh: true });
    });

  const heartbeat = setInterval(() => {
    const ids = slots.expiring(now() + leaseMs * 0.75);
    if (ids.length > 0) store.renewLeases(ids, now()).catch((err) => log.warn({ err }, 'Leases could not be renewed'));
  }, leaseMs / 4).unref();

  return {
    attend: (job: Job, known?: Loaded) =>
      slots.occupy(job.session, (slot) => turn(slot, { ...job, attended: true }, known)),
    post,
    deliver,
    wake,
    idle: slots.idle,
    /** The session once this process has nothing more to do for it. */
    rest: async (id: string) => (await slots.rest(id)) ?? (await store.load({ session: id })).session,
    async close() {
      await slots.idle();
      clearInterval(heartbeat);
    },
  };
}
