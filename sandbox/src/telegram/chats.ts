import type { Message, Chat as TelegramChat, User } from 'grammy/types';
import { badRequest, forbidden } from './errors.ts';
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
  if (chat.blocked) throw forbidden('bot was blocked by the user');
  if (!chat.started) throw forbidden("bot can't initiate conversation with a user");
  return chat;
}

export function privateChat({ id, first_name, last_name, username }: User): TelegramChat.PrivateChat {
  return { id, type: 'private', first_name, last_name, username };
}

/** Adds a message to the chat without telling the bot. */
export function append<C extends Content>(world: World, chat: Chat, from: User, content: C) {
  const header = { message_id: ++chat.lastMessageId, date: world.unixTime(), chat: privateChat(chat.user), from };
  const message = { ...header, ...content };
  chat.messages.push(message);
  if (from.is_bot) chat.unread++;
  else chat.started = true;
  world.changed();
  return message;
}

/** Adds a message from the person, and tells the bot. */
export function sendToBot(world: World, chat: Chat, content: Content) {
  enqueue(world, chat.user.id, 'message', append(world, chat, chat.user, content));
}
