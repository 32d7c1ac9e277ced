import { LRUCache } from 'lru-cache';
import type { Pending } from '../flows/state.ts';
import type { Stored } from './store.ts';

/** What this process is doing for a session. It exists only while there is something. */
export interface Slot {
  /** The session after this process's last turn. Another process may have moved it since. */
  session: Stored | undefined;
  /** Settles when the turns taken so far are over. */
  queue: Promise<unknown>;
  /** The remote calls under way, until their answers are committed. */
  running: Set<Pending>;
  tasks: number;
  rest: PromiseWithResolvers<Stored | undefined>;
}

const mostRemembered = 1000;

export function createSlots() {
  const slots = new Map<string, Slot>();
  // A session's next event tends to come soon. Its last state is then a good guess, which the commit checks.
  const recent = new LRUCache<string, Stored>({ max: mostRemembered });

  function close(id: string, slot: Slot) {
    const { session, rest } = slot;
    slots.delete(id);
    // A map's outgrown tables keep their values until a full collection, and each minor one would copy all that they hold.
    Object.assign(slot, { session: undefined, rest: undefined, queue: undefined, running: undefined });
    if (session && session.state.outcome === undefined) recent.set(id, session);
    rest.resolve(session);
  }

  function open(id: string) {
    const slot: Slot = {
      session: recent.get(id),
      queue: Promise.resolve(),
      running: new Set(),
      tasks: 0,
      rest: Promise.withResolvers(),
    };
    recent.delete(id);
    slots.set(id, slot);
    return slot;
  }

  return {
    async occupy<Result>(id: string, task: (slot: Slot) => Promise<Result>) {
      const slot = slots.get(id) ?? open(id);
      slot.tasks++;
      try {
        return await task(slot);
      } finally {
        if (--slot.tasks === 0) close(id, slot);
      }
    },

    /** Whether a session is known to be at rest, as far as this process has seen. */
    isResting: (id: string) => recent.has(id),

    /** The session once this process has nothing more to do for it, if it is doing anything now. */
    rest: (id: string) => slots.get(id)?.rest.promise,

    /** The sessions that have a call under way on a lease that ends before `time`. */
    expiring: (time: number) =>
      [...slots.values()].flatMap(({ running, session }) =>
        running.size > 0 && session && session.leaseUntil < time ? session.id : [],
      ),

    async idle() {
      while (slots.size > 0) await Promise.all([...slots.values()].map(({ rest }) => rest.promise));
    },
  };
}
