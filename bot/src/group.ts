import type { Chat, Contact } from '@tillroll/server';
import { attempt, createTalk, type Talk, toast } from './chat/talk.ts';
import { unpackTap } from './chat/taps.ts';
import { groupTaps, onGroupCommand } from './features/group.ts';
import { answerTap, runTap } from './tap.ts';
import { TelegramRefusal } from './telegram/client.ts';
import { causeOf, type GroupUpdate, groupOf, senderOf } from './telegram/updates.ts';

const shutOut = /^Forbidden|chat not found|rights to send|CHAT_WRITE_FORBIDDEN|CHAT_RESTRICTED|TOPIC_CLOSED/;

/** Learns from a refusal that a group has moved or shut the bot out. Any other error is thrown on. */
export function noteGroupRefusal(chat: Chat, chatId: number, error: unknown) {
  if (!(error instanceof TelegramRefusal)) throw error;
  if (error.movedTo) return chat.group.note(chatId, { chatId: error.movedTo });
  if (!shutOut.test(error.description)) throw error;
  return chat.group.note(chatId, { reachable: false });
}

async function onTap(talk: Talk, query: { id: string; data: string }, allowed: boolean) {
  const tap = unpackTap(query.data);
  try {
    if (!allowed) toast(talk, talk.t('errors:denied'), true);
    else if (tap && groupTaps.includes(tap.name)) await attempt(talk, runTap(talk, tap.name, tap.args));
    else toast(talk, talk.t('group.notHere'), true);
  } finally {
    // Also when the group is at its limit, and the redraw has to be tried again later.
    await answerTap(talk, query.id);
  }
}

export async function applyInGroup(
  wiring: Parameters<typeof createTalk>[0],
  update: GroupUpdate,
  inTurn: (contact: Contact, work: () => Promise<unknown>) => Promise<void>,
) {
  const { group } = wiring.chat;
  const { id, title } = groupOf(update);
  if ('my_chat_member' in update)
    return group.note(id, { reachable: !['left', 'kicked'].includes(update.my_chat_member.new_chat_member.status) });
  const { contact, mayTap, linked } = await group.meet(id, senderOf(update).id);
  if ('callback_query' in update) {
    const tap = { message: update.callback_query.message.message_id, hasPicture: false };
    const talk = createTalk(wiring, contact, causeOf(update), tap);
    return inTurn(contact, () => onTap(talk, update.callback_query, mayTap && linked));
  }
  const { message } = update;
  if ('migrate_to_chat_id' in message) return group.note(id, { chatId: message.migrate_to_chat_id });
  return inTurn(contact, () => onGroupCommand(createTalk(wiring, contact, causeOf(update)), message.text, title));
}
