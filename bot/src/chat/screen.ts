import { Unavailable } from '@tillroll/shared';
import { InputFile } from 'grammy';
import type { Message } from 'grammy/types';
import { isRefused, unless } from '../telegram/client.ts';
import { keyboardOf, type Rows } from './buttons.ts';
import type { Talk } from './talk.ts';
import { clip, directed, split, type Text } from './text.ts';

const longestText = 4096;
const longestCaption = 1024;

/** One message, as a feature describes it. */
export interface Screen {
  text: Text;
  buttons?: Rows;
  /** The id of one of the shop's pictures. */
  picture?: string;
  /** The message that a new text quotes. */
  replyTo?: number;
  /** A new text arrives with no sound. */
  silent?: true;
}

function captionOf({ contact }: Talk, text: Text) {
  const { text: caption, entities } = clip(directed(text, contact.language), longestCaption);
  return { caption, caption_entities: entities };
}

/**
 * Uploads a picture the first time that it is shown, and names it by Telegram's file id from then on. Returns nothing
 * if the picture is missing or refused: a product can be bought without it.
 */
async function withPicture<Sent extends Message | true>(
  { fileIds, download }: Talk,
  id: string,
  post: (photo: string | InputFile) => Promise<Sent>,
) {
  try {
    const sent = await post(fileIds.get(id) ?? new InputFile(await download(`/pictures/${id}/large.jpg`), `${id}.jpg`));
    fileIds.set(id, sent === true ? undefined : sent.photo?.at(-1)?.file_id);
    return sent;
  } catch (error) {
    if (error instanceof Unavailable || isRefused(error, /not modified/)) throw error;
    fileIds.delete(id);
    return undefined;
  }
}

const noPreview = { link_preview_options: { is_disabled: true } };

/** Sends a screen and returns the id of the message with its buttons. A long text takes several messages. */
export async function send(talk: Talk, { text, buttons, picture, replyTo, silent }: Screen): Promise<number> {
  const { telegram, contact } = talk;
  const reply_markup = keyboardOf(buttons);
  if (picture) {
    const sent = await withPicture(talk, picture, (photo) =>
      telegram.sendPhoto(contact.chatId, photo, { ...captionOf(talk, text), reply_markup }),
    );
    if (sent) return sent.message_id;
  }
  const pieces = split(directed(text, contact.language), longestText).filter((piece) => piece.text.trim());
  const quoting = replyTo && { reply_parameters: { message_id: replyTo, allow_sending_without_reply: true } };
  let last = 0;
  for (const piece of pieces) {
    const options = {
      entities: piece.entities,
      ...noPreview,
      ...quoting,
      disable_notification: silent,
      ...(piece === pieces.at(-1) && { reply_markup }),
    };
    last = (await telegram.sendMessage(contact.chatId, piece.text, options)).message_id;
  }
  return last;
}

/** Redraws a message. Returns false if it is gone, or cannot hold the screen. */
export async function edit(talk: Talk, message: number, { text, buttons, picture }: Screen) {
  const { telegram, contact } = talk;
  const reply_markup = keyboardOf(buttons);
  const whole = directed(text, contact.language);
  const editPicture = (media: string | InputFile) =>
    telegram.editMessageMedia(
      contact.chatId,
      message,
      { type: 'photo', media, ...captionOf(talk, text) },
      { reply_markup },
    );
  try {
    if (picture) return Boolean(await withPicture(talk, picture, editPicture));
    if (whole.text.length > longestText) return false;
    const options = { entities: whole.entities, ...noPreview, reply_markup };
    await telegram.editMessageText(contact.chatId, message, whole.text, options);
    return true;
  } catch (error) {
    if (isRefused(error, /not modified/)) return true;
    if (isRefused(error, /message to edit not found|can't be edited/)) return false;
    throw error;
  }
}

/** After two days Telegram no longer lets a message be deleted, and then it only loses its buttons. */
export async function remove({ telegram, contact }: Talk, message: number) {
  await telegram
    .deleteMessage(contact.chatId, message)
    .catch((error) => {
      if (!isRefused(error, /can't be deleted/)) throw error;
      return telegram.editMessageReplyMarkup(contact.chatId, message);
    })
    .catch(unless(/message (to \w+ not found|is not modified|can't be edited)/));
}

/** Puts a screen in the place of the tapped message, or at the end of the chat if nothing was tapped. */
export async function replace(talk: Talk, screen: Screen, inPlace = true) {
  const { tap } = talk;
  // Telegram can give a message a picture, but cannot take one away.
  const editable = tap && inPlace && (screen.picture || !tap.hasPicture);
  if (editable && (await edit(talk, tap.message, screen))) return tap.message;
  const message = await send(talk, screen);
  if (tap) await remove(talk, tap.message);
  return message;
}

/** Answers with a screen. The live cart message is never turned into another, as a late redraw would turn it back. */
export async function show(talk: Talk, screen: Screen) {
  const leavesCart = talk.tap?.message === talk.contact.cartMessage;
  const message = await replace(talk, screen, !leavesCart);
  if (leavesCart) await talk.chat.note(talk.contact, { cartMessage: null });
  return message;
}

export async function sendFile(talk: Talk, kind: 'photo' | 'document', file: InputFile, text: Text) {
  const { telegram, contact } = talk;
  if (kind === 'photo') await telegram.sendPhoto(contact.chatId, file, captionOf(talk, text));
  else await telegram.sendDocument(contact.chatId, file, captionOf(talk, text));
}
