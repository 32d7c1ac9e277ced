import type { Bot, Contact, Notice } from '@tillroll/server';
import { shorten } from '@tillroll/shared';
import { Problem } from './chat/api.ts';
import { closeQuestion, openQuestion } from './chat/question.ts';
import { send } from './chat/screen.ts';
import { attempt, createMemory, createTalk, type NoticeOf, type Talk, toast, type Wiring } from './chat/talk.ts';
import { type Taps, unpackTap } from './chat/taps.ts';
import { handlers } from './features/index.ts';
import { search } from './features/menu.ts';
import { isRefused, tooOld, unless } from './telegram/client.ts';
import { ChatUpdate, causeOf, senderOf } from './telegram/updates.ts';

const unreachable = /^Forbidden|chat not found/;

const runTap = <Name extends keyof Taps>(talk: Talk, name: Name, args: Taps[Name]) =>
  handlers.taps[name](talk, ...args);

const runNotice = <Key extends Notice['key']>(talk: Talk, key: Key, notice: NoticeOf<Key>) =>
  handlers.notices[key](talk, notice);

async function onMessage(talk: Talk, text: string) {
  const [, name, argument = ''] = /^\/(\w+)(?:@\w+)?(?:\s+(.*))?$/s.exec(text) ?? [];
  if (!name) {
    const [topic, ...details] = (await openQuestion(talk)) ?? [];
    const answer = Object.entries(handlers.answers).find(([known]) => known === topic)?.[1];
    return answer ? answer(talk, text, ...details) : search(talk, text);
  }
  await closeQuestion(talk);
  const command = Object.entries(handlers.commands).find(([known]) => known === name.toLowerCase())?.[1];
  return (command ?? handlers.commands.help)(talk, argument);
}

async function onTap(talk: Talk, query: { id: string; data: string }) {
  const tap = unpackTap(query.data);
  await closeQuestion(talk);
  if (tap) await attempt(talk, runTap(talk, tap.name, tap.args));
  else toast(talk, talk.t('oldButton'), true);
  const said = talk.tap?.answer;
  await talk.telegram
    .answerCallbackQuery(query.id, said && { ...said, text: shorten(said.text, 200) })
    .catch(unless(tooOld));
}

/** Turns updates into API calls, and notices into messages. */
export function createConversation(given: Wiring): Omit<Bot, 'receive'> {
  const wiring = { ...given, ...createMemory() };
  const { chat } = wiring;
  const busy = new Map<number, Promise<unknown>>();

  /** Updates and notices come from two queues. They take turns in a chat, so that neither draws over the other. */
  async function inTurn(contact: Contact, work: () => Promise<unknown>) {
    const turn = (busy.get(contact.chatId) ?? Promise.resolve()).then(work, work);
    busy.set(contact.chatId, turn);
    try {
      await turn;
    } catch (error) {
      if (!isRefused(error, unreachable)) throw error;
      await chat.note(contact, { reachable: false });
    } finally {
      if (busy.get(contact.chatId) === turn) busy.delete(contact.chatId);
    }
  }

  async function act(contact: Contact, update: ChatUpdate) {
    const cause = causeOf(update);
    if ('callback_query' in update) {
      const { message_id: message, photo } = update.callback_query.message;
      return onTap(createTalk(wiring, contact, cause, { message, hasPicture: Boolean(photo) }), update.callback_query);
    }
    if ('my_chat_member' in update)
      return chat.note(contact, { reachable: update.my_chat_member.new_chat_member.status !== 'kicked' });
    const text = (update.message.text ?? update.message.contact?.phone_number)?.toWellFormed().trim();
    if (!text) return;
    const talk = createTalk(wiring, contact, cause);
    await onMessage(talk, text).catch((error) => {
      if (!(error instanceof Problem)) throw error;
      return send(talk, { text: error.title });
    });
  }

  return {
    async apply(stored) {
      const update = ChatUpdate.parse(stored);
      const contact = await chat.meet(senderOf(update), causeOf(update));
      await inTurn(contact, () => act(contact, update));
    },
    send: (contact, notice) =>
      inTurn(contact, () => runNotice(createTalk(wiring, contact, `notice:${notice.key}`), notice.key, notice)),
  };
}
