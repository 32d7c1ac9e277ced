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

export function createSlots() {
  const slots = new Map<string, Slot>();

  function open(id: string) {
    const slot: Slot = {
      session: undefined,
      queue: Promise.resolve(),
      running: new Set(),
      tasks: 0,
      rest: Promise.withResolvers(),
    };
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
        if (--slot.tasks === 0) {
          slots.delete(id);
          slot.rest.resolve(slot.session);
        }
      }
    },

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
