import type { Chat } from '@tillroll/server';
import type { Api } from 'grammy';
import { LRUCache } from 'lru-cache';
import { translator } from '../chat/translator.ts';
import { ChatUpdate, senderOf } from './updates.ts';

const quietMs = 5 * 60_000;

export type Excuse = ReturnType<typeof createExcuse>;

/** Tells the sender of an update why there is no answer, once in a while. It needs no database, and never fails. */
export function createExcuse(telegram: Api, chat: Chat) {
  const told = new LRUCache<string, true>({ max: 10_000, ttl: quietMs });
  return async (update: unknown, reason: 'answer_delayed' | 'too_many_requests') => {
    const known = ChatUpdate.safeParse(update).data;
    if (!known || 'my_chat_member' in known) return;
    const { id, language_code: tag = '' } = senderOf(known);
    if (told.has(`${id} ${reason}`)) return;
    told.set(`${id} ${reason}`, true);
    await Promise.try(() =>
      telegram.sendMessage(id, translator(chat, chat.texts.offered(tag))(`errors:${reason}`)),
    ).catch(() => {});
  };
}
