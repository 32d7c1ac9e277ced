import type { InlineKeyboardButton, InlineKeyboardMarkup } from 'grammy/types';
import { z } from 'zod';
import { badRequest } from './errors.ts';
import { bytes, characters, json, webApp } from './params.ts';

const button = z.object({
  text: z.string().min(1, "can't parse inline keyboard button: Text must be non-empty"),
  style: z.enum(['danger', 'success', 'primary']).optional(),
  callback_data: bytes(64, 'BUTTON_DATA_INVALID').optional(),
  url: z.url({ protocol: /^(https?|tg)$/, error: 'BUTTON_URL_INVALID' }).optional(),
  web_app: webApp.optional(),
  copy_text: z.object({ text: characters(1, 256, 'BUTTON_COPY_TEXT_INVALID') }).optional(),
  pay: z.boolean().optional(),
});

/** Reply keyboards and `force_reply` pass, and are dropped: they are not part of a message. */
export const replyMarkup = json(z.object({ inline_keyboard: z.array(z.array(button)).default([]) })).optional();

export function keyboardOf(markup: z.infer<typeof replyMarkup>, invoice = false): InlineKeyboardMarkup | undefined {
  const rows = markup?.inline_keyboard.filter((row) => row.length > 0) ?? [];
  const buttons = rows.flat();
  if (buttons.length === 0) return undefined;
  if (buttons.length > 100) throw badRequest('reply markup is too long');
  if (invoice && !buttons[0]?.pay) throw badRequest('REPLY_MARKUP_BUY_EMPTY');
  if (buttons.slice(invoice ? 1 : 0).some(({ pay }) => pay)) throw badRequest('BUTTON_TYPE_INVALID');
  return { inline_keyboard: rows.map((row) => row.map(withOneAction)) };
}

/** Only a private chat can open a Mini App. */
export function keyboardFor(chatId: number, keyboard: InlineKeyboardMarkup | undefined) {
  if (chatId < 0 && keyboard?.inline_keyboard.flat().some((one) => 'web_app' in one))
    throw badRequest('BUTTON_TYPE_INVALID');
  return keyboard;
}

function withOneAction(given: z.infer<typeof button>): InlineKeyboardButton {
  const { url, callback_data, web_app, copy_text, pay, ...label } = given;
  if (url) return { ...label, url };
  if (callback_data) return { ...label, callback_data };
  if (web_app) return { ...label, web_app };
  if (copy_text) return { ...label, copy_text };
  if (pay) return { ...label, pay };
  throw badRequest("can't parse inline keyboard button: Text buttons are unallowed in the inline keyboard");
}
