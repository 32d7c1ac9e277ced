import type { MessageEntity } from 'grammy/types';
import { badRequest } from './errors.ts';

const styles = new Map<string, 'bold' | 'italic' | 'underline' | 'strikethrough' | 'spoiler' | 'code' | 'pre'>([
  ['b', 'bold'],
  ['strong', 'bold'],
  ['i', 'italic'],
  ['em', 'italic'],
  ['u', 'underline'],
  ['ins', 'underline'],
  ['s', 'strikethrough'],
  ['strike', 'strikethrough'],
  ['del', 'strikethrough'],
  ['span', 'spoiler'],
  ['tg-spoiler', 'spoiler'],
  ['code', 'code'],
  ['pre', 'pre'],
]);
const otherTags = ['a', 'blockquote', 'tg-emoji', 'tg-time'];
const namedEntities: Record<string, string> = { lt: '<', gt: '>', amp: '&', quot: '"' };

interface OpenTag {
  name: string;
  attributes: string;
  offset: number;
}

/** Telegram's HTML mode: a few tags, properly nested. Any other `<` is an error, and an unknown `&name;` is text. */
export function parseHtml(html: string) {
  const entities: MessageEntity[] = [];
  const open: OpenTag[] = [];
  let text = '';

  for (const match of html.matchAll(/[^<]+|<(\/?)([^\s>]*)([^>]*)(>?)/g)) {
    const [token, slash, rawName, attributes = '', end] = match;
    if (rawName === undefined) {
      text += decode(token);
      continue;
    }
    const name = rawName.toLowerCase();
    const at = () => `at byte offset ${Buffer.byteLength(html.slice(0, match.index))}`;
    if (slash) {
      const tag = open.pop();
      if (!tag) throw refuse(`Unexpected end tag ${at()}`);
      if (!end) throw refuse(`Unclosed end tag ${at()}`);
      if (name !== tag.name) throw refuse(`Unmatched end tag ${at()}, expected "</${tag.name}>", found "</${name}>"`);
      const entity = entityOf(tag, text.length - tag.offset);
      if (entity) entities.unshift(entity);
      continue;
    }
    if (!styles.has(name) && !otherTags.includes(name)) throw refuse(`Unsupported start tag "${name}" ${at()}`);
    if (!end) throw refuse(`Unclosed start tag ${at()}`);
    if (name === 'span' && attribute(attributes, 'class') !== 'tg-spoiler') {
      throw refuse(`Tag "span" must have class "tg-spoiler" ${at()}`);
    }
    open.push({ name, attributes, offset: text.length });
  }

  const unclosed = open.pop();
  if (unclosed) throw refuse(`Can't find end tag corresponding to start tag "${unclosed.name}"`);
  return { text, entities };
}

const refuse = (reason: string) => badRequest(`can't parse entities: ${reason}`);

function entityOf({ name, attributes, offset }: OpenTag, length: number): MessageEntity | undefined {
  if (name === 'blockquote') {
    return { type: /\bexpandable\b/.test(attributes) ? 'expandable_blockquote' : 'blockquote', offset, length };
  }
  const url = name === 'a' && attribute(attributes, 'href');
  if (url) return /^(https?|tg):/i.test(url) ? { type: 'text_link', url, offset, length } : undefined;
  const type = styles.get(name);
  return type && { type, offset, length };
}

function attribute(attributes: string, name: string) {
  const [, double, single, bare] = new RegExp(`\\b${name}=(?:"([^"]*)"|'([^']*)'|(\\S+))`).exec(attributes) ?? [];
  return decode(double ?? single ?? bare ?? '');
}

function decode(text: string) {
  return text.replace(/&(?:(lt|gt|amp|quot)|#(\d+|x[\da-fA-F]+));/g, (whole, name: string, number: string) => {
    const code = Number(`0${number}`);
    return namedEntities[name] ?? (code > 0 && code <= 0x10ffff ? String.fromCodePoint(code) : whole);
  });
}
