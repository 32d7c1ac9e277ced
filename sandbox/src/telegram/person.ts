import type { InlineKeyboardButton, Message, User } from 'grammy/types';
import { quote, sendToBot, setBlocked } from './chats.ts';
import { storePhoto } from './files.ts';
import { signInitData } from './init-data.ts';
import { commandsFor, menuButtonFor } from './methods/menus.ts';
import { lengthOf } from './params.ts';
import { invoiceBySlug, type PaymentResult, pay } from './payments.ts';
import type { CallbackAnswer, Queries } from './queries.ts';
import { type Chat, emptyChat } from './state.ts';
import { textOf } from './text.ts';
import { enqueue } from './updates.ts';
import type { World } from './world.ts';

export type Profile = Omit<User, 'is_bot'>;

export type Person = ReturnType<typeof createPerson>;

/** A callback button gives the bot's answer, a link or Mini App button its `url`, a pay button the `payment`. */
type TapResult = CallbackAnswer & { answered?: boolean; payment?: PaymentResult };

type Pattern = string | RegExp;

const patience = 20_000;

const matches = (pattern: Pattern, text = '') =>
  typeof pattern === 'string' ? text.includes(pattern) : text.search(pattern) >= 0;

const buttonsOf = (message: Message) => message.reply_markup?.inline_keyboard.flat() ?? [];

/** Someone with a Telegram client. The same id again is the same person, with the same chat, unless they look at a `group`. */
export function createPerson(world: World, queries: Queries, profile: Profile, group?: Chat) {
  const user = { ...profile, is_bot: false };
  const chat: Chat = group ?? Object.assign(world.state.chats[user.id] ?? emptyChat(), { user });
  if (!group) world.state.chats[user.id] = chat;

  async function waitFor<T>(what: string, find: () => T | undefined) {
    const found = await world.until('change', find, patience);
    if (found !== undefined) return found;
    const recent = chat.messages.slice(-3).map((message) => {
      const buttons = buttonsOf(message).map(({ text }) => `[${text}]`);
      return [message.text ?? message.caption ?? '(no text)', ...buttons].join(' ');
    });
    throw new Error(`${user.first_name} sees no ${what}. The chat ends with:\n${recent.join('\n')}`);
  }

  function findButton(label: Pattern) {
    for (const message of chat.messages.toReversed()) {
      const fitting = buttonsOf(message).filter(({ text }) => matches(label, text));
      const button = fitting.find(({ text }) => text === label) ?? fitting[0];
      if (button) return { message, button };
    }
  }

  async function press(message: Message, button: InlineKeyboardButton): Promise<TapResult> {
    if ('callback_data' in button) return sendCallback(message, button.callback_data);
    if ('pay' in button) return { payment: await payInvoice(chat.invoices[message.message_id]) };
    if ('web_app' in button) return { url: button.web_app.url };
    return 'url' in button ? { url: button.url } : {};
  }

  async function sendCallback(message: Message, data: string) {
    const answer = await queries.callback.ask((id) =>
      enqueue(world, user.id, 'callback_query', { id, from: user, chat_instance: String(user.id), message, data }),
    );
    return { answered: answer !== undefined, ...answer };
  }

  /** Pays an invoice by its slug or link, or else the newest one in the chat. */
  async function payInvoice(slugOrLink?: string) {
    const slug = slugOrLink?.split('$').at(-1) ?? (await waitFor('invoice', () => Object.values(chat.invoices).at(-1)));
    const invoice = invoiceBySlug(world, slug);
    if (!invoice) throw new Error(`There is no invoice ${slug}.`);
    return pay(world, queries, chat, invoice);
  }

  function unblock() {
    if (chat.blocked && !group) setBlocked(world, chat, false);
  }

  return {
    ...profile,
    /** The live record, for the page. Tests read `messages()`. */
    chat,
    /** Writing to a blocked bot unblocks it first, as a client does. */
    say(text: string, replyTo?: Message) {
      const content = { ...textOf({ text }), ...(replyTo && quote(chat, replyTo.message_id)) };
      unblock();
      sendToBot(world, chat, content, user);
    },
    sendPhoto(bytes: Uint8Array, caption?: string) {
      if (lengthOf(caption ?? '') > 1024) throw new Error('A caption has at most 1024 characters.');
      const photo = storePhoto(world, { name: 'photo', bytes: Buffer.from(bytes) });
      unblock();
      sendToBot(world, chat, { ...photo, ...(caption && { caption }) }, user);
    },
    sendVoice() {
      unblock();
      sendToBot(world, chat, { voice: { file_id: 'voice', file_unique_id: 'voice', duration: 1 } }, user);
    },
    /** Taps the button in the newest message that has one so labelled, waiting for it if none has yet. */
    async tap(label: Pattern) {
      const { message, button } = await waitFor(`button ${label}`, () => findButton(label));
      return press(message, button);
    },
    /** Sends any callback data from a message, as a stale or altered client can. */
    sendCallback,
    /** Waits for the newest message from the bot whose text, caption or file name fits. */
    sees: (pattern: Pattern) =>
      waitFor(`message ${pattern}`, () =>
        chat.messages.findLast(
          ({ from, text, caption, document }) =>
            from?.is_bot && [text, caption, document?.file_name].some((part) => part && matches(pattern, part)),
        ),
      ),
    /** Both sides of the chat as it stands now, oldest first. */
    messages: () => [...chat.messages],
    commands: () => commandsFor(world, user),
    menuButton: () => menuButtonFor(world, chat),
    initData: (extra: Record<string, string> = {}) => signInitData(world, chat, extra),
    payInvoice,
    block() {
      if (!chat.blocked) setBlocked(world, chat, true);
    },
    unblock,
    /** Agrees to a Mini App's request that the bot may write. */
    allowWriting() {
      unblock();
      sendToBot(world, chat, { write_access_allowed: { from_request: true } });
    },
    markRead() {
      chat.unread = 0;
      world.changed();
    },
  };
}
