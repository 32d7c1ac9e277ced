import type { Bot, Contact, Notice } from '@tillroll/server';
import { Problem } from './chat/api.ts';
import { closeQuestion, openQuestion } from './chat/question.ts';
import { send } from './chat/screen.ts';
import { attempt, createMemory, createTalk, type NoticeOf, type Talk, toast, type Wiring } from './chat/talk.ts';
import { unpackTap } from './chat/taps.ts';
import { askAssistant } from './features/assistant.ts';
import { runFlowCommand } from './features/flows.ts';
import { handlers } from './features/index.ts';
import { takePhoto } from './features/new-product.ts';
import { replyHandler } from './features/replies.ts';
import { takeKey } from './features/setup/index.ts';
import { applyInGroup, noteGroupRefusal } from './group.ts';
import { answerTap, runTap } from './tap.ts';
import { inBulk, isRefused } from './telegram/client.ts';
import { ChatUpdate, causeOf, GroupUpdate, senderOf } from './telegram/updates.ts';

const unreachable = /^Forbidden|chat not found/;

const runNotice = <Key extends Notice['key']>(talk: Talk, key: Key, notice: NoticeOf<Key>) =>
  handlers.notices[key](talk, notice);

async function onMessage(talk: Talk, text: string, message: Extract<ChatUpdate, { message: object }>['message']) {
  const [, name, argument = ''] = /^\/(\w+)(?:@\w+)?(?:\s+(.*))?$/s.exec(text) ?? [];
  if (!name) {
    const reply = replyHandler(message.reply_to_message?.reply_markup?.inline_keyboard.flat() ?? []);
    if (reply) return reply(talk, text);
    const [topic, ...details] = (await openQuestion(talk)) ?? [];
    const answer = Object.entries(handlers.answers).find(([known]) => known === topic)?.[1];
    return answer ? answer(talk, text, ...details) : askAssistant(talk, text, message.message_id);
  }
  await closeQuestion(talk);
  const command = Object.entries(handlers.commands).find(([known]) => known === name.toLowerCase())?.[1];
  if (command) return command(talk, argument);
  if (!(await runFlowCommand(talk, name.toLowerCase()))) await handlers.commands.help(talk, argument);
}

async function onTap(talk: Talk, query: { id: string; data: string }) {
  const tap = unpackTap(query.data);
  await closeQuestion(talk);
  if (tap) await attempt(talk, runTap(talk, tap.name, tap.args));
  else toast(talk, talk.t('oldButton'), true);
  await answerTap(talk, query.id);
}

async function onSent(talk: Talk, message: Extract<ChatUpdate, { message: unknown }>['message']) {
  const text = (message.text ?? message.contact?.phone_number ?? '').toWellFormed().trim();
  if (text) return (await takeKey(talk, message.message_id, text)) || onMessage(talk, text, message);
  const caption = message.caption?.toWellFormed().trim();
  const photo = message.photo?.at(-1)?.file_id;
  if (photo && (await takePhoto(talk, photo, caption))) return;
  const { voice, video_note, video, audio, document, media_group_id } = message;
  // An album comes as one message for each of its parts, and only one of them has the caption.
  if ((photo || voice || video_note || video || audio || document) && (caption || !media_group_id))
    await send(talk, { text: talk.t('onlyText') });
}

/** Turns updates into API calls, and notices into messages. */
export function createConversation(given: Wiring): Omit<Bot, 'receive'> {
  const wiring = { ...given, ...createMemory() };
  const { chat } = wiring;
  const busy = new Map<number, Promise<unknown>>();

  function noteRefusal(contact: Contact, error: unknown) {
    if (contact.inGroup) return noteGroupRefusal(chat, contact.chatId, error);
    if (!isRefused(error, unreachable)) throw error;
    return chat.note(contact, { reachable: false });
  }

  /** Updates and notices come from two queues. They take turns in a chat, so that neither draws over the other. */
  async function inTurn(contact: Contact, work: () => Promise<unknown>) {
    const turn = (busy.get(contact.chatId) ?? Promise.resolve()).then(work, work);
    busy.set(contact.chatId, turn);
    try {
      await turn;
    } catch (error) {
      await noteRefusal(contact, error);
    } finally {
      if (busy.get(contact.chatId) === turn) busy.delete(contact.chatId);
    }
  }

  async function act(contact: Contact, update: ChatUpdate) {
    const cause = causeOf(update);
    if ('callback_query' in update) {
      const { message_id: message, photo, reply_to_message: quoted } = update.callback_query.message;
      return onTap(
        createTalk(wiring, contact, cause, { message, hasPicture: Boolean(photo), quoted: quoted?.text }),
        update.callback_query,
      );
    }
    if ('my_chat_member' in update)
      return chat.note(contact, { reachable: update.my_chat_member.new_chat_member.status !== 'kicked' });
    const talk = createTalk(wiring, contact, cause);
    await onSent(talk, update.message).catch((error) => {
      if (!(error instanceof Problem)) throw error;
      return send(talk, { text: error.title });
    });
  }

  return {
    async apply(stored) {
      const inGroup = GroupUpdate.safeParse(stored).data;
      if (inGroup) return applyInGroup(wiring, inGroup, inTurn);
      const update = ChatUpdate.parse(stored);
      const contact = await chat.meet(senderOf(update), causeOf(update));
      await inTurn(contact, () => act(contact, update));
    },
    async send(contact, notice) {
      const work = () => runNotice(createTalk(wiring, contact, `notice:${notice.key}`), notice.key, notice);
      // What goes to everybody draws over nothing, so it takes no turn in the chat and nothing there waits for it.
      if (notice.key === 'broadcast' || notice.key === 'commands')
        await inBulk(work).catch((error) => noteRefusal(contact, error));
      else await inTurn(contact, work);
    },
  };
}
