import { randomInt } from 'node:crypto';
import type { User } from 'grammy/types';
import { append, setBlocked } from './chats.ts';
import { createPerson, type Profile } from './person.ts';
import type { Queries } from './queries.ts';
import { type Chat, emptyChat, type Group } from './state.ts';
import { enqueue } from './updates.ts';
import type { World } from './world.ts';

/** A group that its creator has just added the bot to. */
export function createGroup(world: World, queries: Queries, creator: Profile, title: string) {
  const { id, first_name } = creator;
  const user: User = { id, first_name, is_bot: false };

  function found(group: Group) {
    const chat = { ...emptyChat(), user, group, started: true };
    world.state.chats[group.id] = chat;
    return chat;
  }

  let chat: Chat & { group: Group } = found({ id: -randomInt(1e9, 5e9), type: 'group', title });

  setBlocked(world, chat, false);
  return {
    /** Somebody in the group as it is now. They need never have met the bot. */
    as({ id, first_name, language_code }: Profile) {
      const { say, tap, sendCallback, sees } = createPerson(world, queries, { id, first_name, language_code }, chat);
      return { say, tap, sendCallback, sees };
    },
    id: () => chat.group.id,
    messages: () => [...chat.messages],
    addBot: () => setBlocked(world, chat, false),
    removeBot: () => setBlocked(world, chat, true),
    /** Makes it a supergroup, which is a new chat with a new id. */
    upgrade() {
      const old = chat;
      chat = found({ id: -1e12 - randomInt(1e9, 5e9), type: 'supergroup', title });
      old.movedTo = chat.group.id;
      enqueue(world, user.id, 'message', append(world, old, user, { migrate_to_chat_id: chat.group.id }));
      enqueue(world, user.id, 'message', append(world, chat, user, { migrate_from_chat_id: old.group.id }));
    },
  };
}
