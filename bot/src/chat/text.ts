import { directionOf } from '@tillroll/shared';
import type { MessageEntity } from 'grammy/types';

interface Style {
  type: 'bold' | 'italic' | 'code' | 'strikethrough';
  offset: number;
  length: number;
}

/** Text with its styles kept beside it. Telegram is never asked to parse anything, so no name can be read as markup. */
export interface Styled {
  text: string;
  entities: (Style & MessageEntity)[];
}

export type Text = string | Styled;

/** Parts that are missing are left out, so a condition can stand in a list. */
type Part = Text | false | null | undefined;

export const styled = (part: Text): Styled => (typeof part === 'string' ? { text: part, entities: [] } : part);

const style =
  (type: Style['type']) =>
  (text: string): Styled => ({ text, entities: [{ type, offset: 0, length: text.length }] });

export const bold = style('bold');
export const italic = style('italic');
export const code = style('code');
export const struck = style('strikethrough');

const joinedBy =
  (separator: string) =>
  (...parts: Part[]) => {
    const whole: Styled = { text: '', entities: [] };
    for (const { text, entities } of parts.map((part) => styled(part || ''))) {
      if (!text) continue;
      if (whole.text) whole.text += separator;
      whole.entities.push(...entities.map((entity) => ({ ...entity, offset: entity.offset + whole.text.length })));
      whole.text += text;
    }
    return whole;
  };

export const words = joinedBy(' ');
export const dotted = joinedBy(' · ');
export const lines = joinedBy('\n');
export const paragraphs = joinedBy('\n\n');

/** The start of a line that no right-to-left letter leads. */
const strayLine = /^(?=.)(?![^\p{L}\n]*[\p{sc=Arab}\p{sc=Hebr}](?<=\p{L}))/gmu;

/**
 * Telegram lets a line's first letter decide which way it runs, so in a right-to-left language a mark leads each line
 * that would run the other way. Code is left as it is, since it gets copied.
 */
export function directed(part: Text, language: string): Styled {
  const { text, entities } = styled(part);
  if (directionOf(language) === 'ltr') return { text, entities };
  const inCode = (at: number) =>
    entities.some(({ type, offset, length }) => type === 'code' && at > offset && at < offset + length);
  const marks = [...text.matchAll(strayLine)].map(({ index }) => index).filter((at) => !inCode(at));
  const moved = (at: number) => at + marks.filter((mark) => mark <= at).length;
  return {
    text: text.replace(strayLine, (_, at) => (inCode(at) ? '' : '\u200f')),
    entities: entities.map((entity) => {
      const offset = moved(entity.offset);
      return { ...entity, offset, length: moved(entity.offset + entity.length - 1) + 1 - offset };
    }),
  };
}

function slice({ text, entities }: Styled, start: number, end: number): Styled {
  const clipped = entities.map((entity) => {
    const offset = Math.max(entity.offset, start);
    return { ...entity, offset: offset - start, length: Math.min(entity.offset + entity.length, end) - offset };
  });
  return { text: text.slice(start, end), entities: clipped.filter(({ length }) => length > 0) };
}

const graphemes = new Intl.Segmenter();

/** The last good place to cut at or before `most`: after a line, else after a word, else between graphemes. */
function cutIn(text: string, most: number) {
  const afterBreak = ['\n', ' '].map((mark) => text.lastIndexOf(mark, most - 1) + 1).find((at) => at > most / 2);
  return graphemes.segment(text).containing(afterBreak ?? most)?.index || most;
}

/** Pieces of at most `most` UTF-16 units that together hold the whole text. */
export function split(whole: Styled, most: number): [Styled, ...Styled[]] {
  if (whole.text.length <= most) return [whole];
  const cut = cutIn(whole.text, most);
  return [slice(whole, 0, cut), ...split(slice(whole, cut, whole.text.length), most)];
}

export function clip(whole: Styled, most: number) {
  if (whole.text.length <= most) return whole;
  const kept = slice(whole, 0, cutIn(whole.text, most - 1));
  return { ...kept, text: `${kept.text}…` };
}
