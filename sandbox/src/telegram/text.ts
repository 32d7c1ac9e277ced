import type { MessageEntity } from 'grammy/types';
import { z } from 'zod';
import { badRequest } from './errors.ts';
import { parseHtml } from './html.ts';
import { json, lengthOf } from './params.ts';

const maxMarkupLength = 32_768;
const span = z.object({ type: z.string(), offset: z.int().min(0), length: z.int().min(0) });
const entityList = json(z.array(z.custom<MessageEntity>((entity) => span.safeParse(entity).success))).optional();
const parseMode = z
  .string()
  .regex(/^(html)?$/i, 'unsupported parse_mode: the sandbox reads only HTML')
  .optional();

export const textParams = { text: z.string().default(''), parse_mode: parseMode, entities: entityList };

export const captionParams = { caption: z.string().default(''), parse_mode: parseMode, caption_entities: entityList };

export function textOf(params: { text: string; parse_mode?: string; entities?: MessageEntity[] }) {
  const { text, entities } = format(params.text, params.parse_mode, params.entities);
  if (!text) throw badRequest('message text is empty');
  if (lengthOf(text) > 4096) throw badRequest('message is too long');
  return { text, entities };
}

export function captionOf(params: { caption: string; parse_mode?: string; caption_entities?: MessageEntity[] }) {
  const { text, entities } = format(params.caption, params.parse_mode, params.caption_entities);
  if (lengthOf(text) > 1024) throw badRequest('message caption is too long');
  return { caption: text || undefined, caption_entities: entities };
}

/** Parses, trims, and marks the commands and links that Telegram finds by itself. */
function format(source: string, mode: string | undefined, given: MessageEntity[] = []) {
  if (source.length > maxMarkupLength) throw badRequest('text is too long');
  const parsed = mode ? parseHtml(source) : { text: source, entities: given };
  const text = parsed.text.trim();
  const cut = parsed.text.length - parsed.text.trimStart().length;
  const marked = parsed.entities.map((entity) => {
    const offset = Math.max(entity.offset - cut, 0);
    return { ...entity, offset, length: Math.min(entity.offset + entity.length - cut, text.length) - offset };
  });
  const literal = marked.filter(({ type }) => ['code', 'pre', 'text_link', 'url', 'bot_command'].includes(type));
  const found = detect(text).filter((entity) => !literal.some((other) => overlap(entity, other)));
  const entities = [...marked, ...found].filter(({ length }) => length > 0).sort((a, b) => a.offset - b.offset);
  return { text, entities: entities.length > 0 ? entities : undefined };
}

const overlap = (a: MessageEntity, b: MessageEntity) =>
  a.offset < b.offset + b.length && b.offset < a.offset + a.length;

function detect(text: string): MessageEntity[] {
  const pattern = /https?:\/\/\S*[^\s.,;:!?)]|(?<![\p{L}\d/<>])\/\w{1,64}(@\w+)?(?![\p{L}\d/])/gu;
  return [...text.matchAll(pattern)].map(({ 0: found, index }) => ({
    type: found.startsWith('/') ? 'bot_command' : 'url',
    offset: index,
    length: found.length,
  }));
}
