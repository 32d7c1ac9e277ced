import type { ChatMember, Message, Chat as TelegramChat, User } from 'grammy/types';
import { badRequest, forbidden, TelegramError } from './errors.ts';
import type { Chat } from './state.ts';
import { enqueue } from './updates.ts';
import type { World } from './world.ts';

export type Content = Partial<Omit<Message, 'message_id' | 'date' | 'chat' | 'from'>>;

export function knownChat({ state }: World, id: number) {
  const chat = state.chats[id];
  if (!chat) throw badRequest('chat not found');
  return chat;
}

export function writableChat(world: World, id: number) {
  const chat = knownChat(world, id);
  if (chat.movedTo) {
    const description = 'Bad Request: group chat was upgraded to a supergroup chat';
    throw new TelegramError(400, description, { migrate_to_chat_id: chat.movedTo });
  }
  if (chat.blocked && chat.group) throw forbidden(`bot was kicked from the ${chat.group.type} chat`);
  if (chat.blocked) throw forbidden('bot was blocked by the user');
  if (!chat.started) throw forbidden("bot can't initiate conversation with a user");
  return chat;
}

function privateChat({ id, first_name, last_name, username }: User): TelegramChat.PrivateChat {
  return { id, type: 'private', first_name, last_name, username };
}

const headerOf = ({ group, user }: Chat) => group ?? privateChat(user);

/** Makes a message a reply to another, if that is still there. The quote holds no quote of its own. */
export function quote(chat: Chat, id: number) {
  const message = chat.messages.find(({ message_id }) => message_id === id);
  return message && { reply_to_message: { ...message, reply_to_message: undefined } };
}

/** Adds a message to the chat without telling the bot. */
export function append<C extends Content>(world: World, chat: Chat, from: User, content: C) {
  const header = { message_id: ++chat.lastMessageId, date: world.unixTime(), chat: headerOf(chat), from };
  const message = { ...header, ...content };
  chat.messages.push(message);
  if (from.is_bot) chat.unread++;
  else chat.started = true;
  world.changed();
  return message;
}

/** Adds a message from the person, and tells the bot. In a group, privacy mode lets only commands through. */
export function sendToBot(world: World, chat: Chat, content: Content, from = chat.user) {
  const message = append(world, chat, from, content);
  if (!chat.group || (!chat.blocked && content.text?.startsWith('/'))) enqueue(world, from.id, 'message', message);
}

/** Shuts the bot out of a chat or lets it in, and tells it. A person blocks it, and a group removes it. */
export function setBlocked(world: World, chat: Chat, blocked: boolean) {
  chat.blocked = blocked;
  const user = world.bot;
  const inside: ChatMember = { status: 'member', user };
  const outside: ChatMember = chat.group ? { status: 'left', user } : { status: 'kicked', user, until_date: 0 };
  enqueue(world, chat.user.id, 'my_chat_member', {
    chat: headerOf(chat),
    from: chat.user,
    date: world.unixTime(),
    old_chat_member: blocked ? inside : outside,
    new_chat_member: blocked ? outside : inside,
  });
  world.changed();
}
