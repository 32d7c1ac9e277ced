import { LineBreaker } from 'linebreak';
import { inVisualOrder, levelsOf, mirrored } from './direction.ts';
import { type Face, letterOf } from './fonts.ts';
import { type Glyph, shape } from './shape.ts';
import type { Style } from './theme.ts';

/** Glyphs from left to right. The width is in points. */
export type Line = { glyphs: Glyph[]; width: number; style: Style };

type Paragraph = { text: string; levels: Uint8Array | null; style: Style };
type Piece = { text: string; face: Face; level: number };

const segmenter = new Intl.Segmenter('en', { granularity: 'grapheme' });
const combining = /[\p{Mark}\p{Regional_Indicator}\p{Emoji_Modifier}\p{Join_Control}\u{E0020}-\u{E007F}]/u;
const attached = /^[\p{Mark}\p{Emoji_Modifier}\p{Join_Control}]/u;
const newline = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/;

/** The segmenter is slow, and most text has one character to a grapheme. */
const graphemesOf = (text: string): Iterable<string> =>
  combining.test(text) ? Array.from(segmenter.segment(text), ({ segment }) => segment) : text;

/** Part of a paragraph as one line. It is shaped in pieces, each a word or less, of one font and one direction. */
function lineOf({ text, levels, style }: Paragraph, start: number, end: number): Line {
  const pieces: Piece[] = [];
  let last: Piece | undefined;
  let at = start;
  for (const grapheme of graphemesOf(text.slice(start, end))) {
    const level = levels?.[at] ?? 0;
    const letter = letterOf(level % 2 ? mirrored(grapheme) : grapheme, style.bold ?? false);
    at += grapheme.length;
    if (!letter) continue;
    if (last?.face === letter.face && last.level === level) last.text += letter.text;
    else {
      last = { text: letter.text, face: letter.face, level };
      pieces.push(last);
    }
    if (grapheme === ' ') last = undefined;
  }
  const glyphs: Glyph[] = [];
  let advance = 0;
  for (const piece of inVisualOrder(pieces)) {
    for (const glyph of shape(piece.text, piece.face, piece.level % 2 === 1)) {
      glyphs.push(glyph);
      advance += glyph.advance;
    }
  }
  return { glyphs, width: (advance * style.size) / 1000, style };
}

const withoutSpaces = ({ text }: Paragraph, start: number, end: number) =>
  start + text.slice(start, end).trimEnd().length;

/** Where a line may end: between words, and anywhere within a word that is wider than the line. */
function* breaksOf(paragraph: Paragraph, width: number) {
  let start = 0;
  for (const { position } of new LineBreaker(paragraph.text)) {
    if (attached.test(paragraph.text.slice(position, position + 2))) continue;
    if (lineOf(paragraph, start, withoutSpaces(paragraph, start, position)).width <= width) yield position;
    else {
      for (const grapheme of graphemesOf(paragraph.text.slice(start, position))) {
        start += grapheme.length;
        yield start;
      }
    }
    start = position;
  }
}

function wrap(paragraph: Paragraph, width: number) {
  const whole = lineOf(paragraph, 0, paragraph.text.length);
  if (whole.width <= width) return [whole];
  const lines: Line[] = [];
  let [start, end, used] = [0, 0, 0];
  const endLine = () => lines.push(lineOf(paragraph, start, withoutSpaces(paragraph, start, end)));
  for (const next of breaksOf(paragraph, width)) {
    const inked = lineOf(paragraph, end, withoutSpaces(paragraph, end, next)).width;
    if (end > start && inked > 0 && used + inked > width) {
      endLine();
      [start, used] = [end, 0];
    }
    used += lineOf(paragraph, end, next).width;
    end = next;
  }
  endLine();
  return lines;
}

/** Plain text in any script as lines of at most `width` points. All text on a page comes through here. */
export function setText(value: string, style: Style, width: number, rtlPage: boolean) {
  const lines: Line[] = [];
  for (const text of value.normalize().replaceAll('\t', ' ').split(newline)) {
    for (const line of wrap({ text, levels: levelsOf(text, rtlPage), style }, width)) lines.push(line);
  }
  return lines;
}

/** The room that a text needs so as not to wrap. */
export const widthOf = (value: string, style: Style, rtlPage: boolean) =>
  setText(value, style, Number.POSITIVE_INFINITY, rtlPage).reduce(
    (most, { width }) => Math.max(most, Math.ceil(width)),
    0,
  );
