import type { Message } from 'grammy/types';
import { z } from 'zod';
import { append, type Content, knownChat, quote, writableChat } from '../chats.ts';
import { badRequest } from '../errors.ts';
import { documentOf, photoOf } from '../files.ts';
import type { Flood } from '../flood.ts';
import { keyboardFor, keyboardOf, replyMarkup } from '../keyboard.ts';
import { type Call, characters, chatId, flag, integer, json, type Methods, parse } from '../params.ts';
import type { Queries } from '../queries.ts';
import { captionOf, captionParams, textOf, textParams } from '../text.ts';
import type { World } from '../world.ts';

const inputMedia = json(z.object({ type: z.enum(['photo', 'document']), media: z.string(), ...captionParams }));
const chatAction = z
  .string()
  .regex(
    /^(typing|choose_sticker|find_location|upload_(photo|document)|(record|upload)_(video|voice|video_note))$/,
    'wrong parameter action in request',
  );
const replyTo = json(z.object({ message_id: integer, allow_sending_without_reply: flag })).optional();
const deletableSeconds = 48 * 3600;
const notModified =
  'message is not modified: specified new message content and reply markup are exactly the same as a current content and reply markup of the message';

const hasMedia = (message: Message) => Boolean(message.photo ?? message.document);

export function messageMethods(world: World, flood: Flood, queries: Queries) {
  function send<C extends Content>(call: Call, content: C) {
    const {
      chat_id,
      reply_markup,
      reply_parameters: reply,
    } = parse(call, { chat_id: chatId, reply_markup: replyMarkup, reply_parameters: replyTo });
    const keyboard = keyboardFor(chat_id, keyboardOf(reply_markup));
    const chat = writableChat(world, chat_id);
    const quoted = reply && quote(chat, reply.message_id);
    if (reply && !quoted && !reply.allow_sending_without_reply) throw badRequest('message to be replied not found');
    flood(chat_id);
    return append(world, chat, world.bot, { ...content, ...quoted, reply_markup: keyboard });
  }

  /** An edit that names no keyboard removes the one that was there. */
  function edit<C extends Content>(call: Call, change: (message: Message) => C) {
    const params = parse(call, { chat_id: chatId, message_id: integer, reply_markup: replyMarkup });
    const { messages } = writableChat(world, params.chat_id);
    const index = messages.findIndex(({ message_id }) => message_id === params.message_id);
    const message = messages[index];
    if (!message) throw badRequest('message to edit not found');
    if (!message.from?.is_bot) throw badRequest("message can't be edited");
    const keyboard = keyboardFor(params.chat_id, keyboardOf(params.reply_markup, Boolean(message.invoice)));
    const changed = { ...message, ...change(message), reply_markup: keyboard };
    if (JSON.stringify(changed) === JSON.stringify(message)) throw badRequest(notModified);
    flood(params.chat_id);
    const edited = { ...changed, edit_date: world.unixTime() };
    messages[index] = edited;
    world.changed();
    return edited;
  }

  return {
    sendMessage: (call) => send(call, textOf(parse(call, textParams))),

    sendPhoto: async (call) =>
      send(call, { ...captionOf(parse(call, captionParams)), ...(await photoOf(world, call, call.params.photo)) }),

    sendDocument: async (call) =>
      send(call, {
        ...captionOf(parse(call, captionParams)),
        ...(await documentOf(world, call, call.params.document)),
      }),

    editMessageText: (call) =>
      edit(call, (message) => {
        if (!message.text) throw badRequest('there is no text in the message to edit');
        return textOf(parse(call, textParams));
      }),

    editMessageCaption: (call) =>
      edit(call, (message) => {
        if (!hasMedia(message)) throw badRequest('there is no caption in the message to edit');
        return captionOf(parse(call, captionParams));
      }),

    async editMessageMedia(call) {
      const { media } = parse(call, { media: inputMedia });
      const file = await (media.type === 'photo' ? photoOf : documentOf)(world, call, media.media);
      return edit(call, (message) => {
        if (message.invoice) throw badRequest("message media can't be edited");
        const cleared: Content = { text: undefined, entities: undefined, photo: undefined, document: undefined };
        return { ...cleared, ...file, ...captionOf(media) };
      });
    },

    editMessageReplyMarkup: (call) => edit(call, () => ({})),

    deleteMessage(call) {
      const { chat_id, message_id } = parse(call, { chat_id: chatId, message_id: integer });
      const chat = knownChat(world, chat_id);
      const message = chat.messages.find((other) => other.message_id === message_id);
      if (!message) throw badRequest('message to delete not found');
      if (world.unixTime() - message.date > deletableSeconds) throw badRequest("message can't be deleted for everyone");
      chat.messages = chat.messages.filter((other) => other !== message);
      delete chat.invoices[message_id];
      world.changed();
      return true;
    },

    sendChatAction(call) {
      writableChat(world, parse(call, { chat_id: chatId, action: chatAction }).chat_id);
      return true;
    },

    answerCallbackQuery(call) {
      const { callback_query_id, text, show_alert, url } = parse(call, {
        callback_query_id: z.string(),
        text: characters(0, 200, 'MESSAGE_TOO_LONG').optional(),
        show_alert: flag,
        url: z.url({ hostname: /^t\.me$/, error: 'URL_INVALID' }).optional(),
      });
      return queries.callback.answer(callback_query_id, { text, alert: show_alert, url });
    },
  } satisfies Methods;
}
