import type { Update } from 'grammy/types';
import type { PendingUpdate } from './state.ts';
import type { World } from './world.ts';

type Kind = 'message' | 'callback_query' | 'pre_checkout_query' | 'my_chat_member';

const day = 86_400_000;
const lifetimes = { message: day, my_chat_member: day, callback_query: 150_000, pre_checkout_query: 150_000 };

/** Queues an update from a user, unless the bot has not asked for its kind. */
export function enqueue<K extends Kind>(world: World, userId: number, kind: K, content: NonNullable<Update[K]>) {
  const { state } = world;
  if (state.allowedUpdates.length > 0 && !state.allowedUpdates.includes(kind)) return;
  state.updates.push({
    update: { update_id: state.nextUpdateId++, [kind]: structuredClone(content) },
    queue: `${kind} ${userId}`,
    expiresAt: world.now() + lifetimes[kind],
    repeat: world.faults.repeatUpdates,
  });
  world.changed();
  world.events.emit('update');
}

/** The updates that are neither confirmed nor expired, oldest first. */
export function pendingUpdates({ state, now }: World) {
  const time = now();
  state.updates = state.updates.filter(({ expiresAt }) => expiresAt > time);
  return state.updates;
}

/** Forgets the updates that the bot has taken. One that is to be repeated stays for another round. */
export function confirm({ state, changed }: World, taken: (pending: PendingUpdate) => boolean) {
  const confirmed = state.updates.filter(taken);
  if (confirmed.length === 0) return;
  state.updates = state.updates.filter((pending) => pending.repeat || !taken(pending));
  for (const pending of confirmed) pending.repeat = false;
  changed();
}
