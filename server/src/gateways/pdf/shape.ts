import type { Face } from './fonts.ts';
import { remembered } from './remembered.ts';

/** Lengths are in thousandths of the type size, as in a PDF. */
export type Glyph = {
  face: Face;
  id: number;
  /** What it stands for, when the PDF is searched or copied from. */
  text: string;
  /** Its own width, and how far the pen moves after kerning. */
  width: number;
  advance: number;
  /** Where it sits from the pen: a vowel mark is moved on to its letter. */
  dx: number;
  dy: number;
};

function shaper(face: Face, direction: 'ltr' | 'rtl') {
  const font = face.font();
  const scaled = (units = 0) => Math.round((units * 1000) / font.unitsPerEm);
  return remembered((word): Glyph[] => {
    const { glyphs, positions } = font.layout(word, [], null, null, direction);
    return glyphs.map(({ id, codePoints, advanceWidth }, index) => ({
      face,
      id,
      // Readers reverse right-to-left text by the character, and so also the letters within a ligature.
      text: String.fromCodePoint(...(direction === 'rtl' ? codePoints.toReversed() : codePoints)),
      width: scaled(advanceWidth),
      advance: scaled(positions[index]?.xAdvance),
      dx: scaled(positions[index]?.xOffset),
      dy: scaled(positions[index]?.yOffset),
    }));
  });
}

const shapers = new Map<Face, Record<'ltr' | 'rtl', ReturnType<typeof shaper>>>();

const digit = /\p{Nd}/u;
const joined = /[^\p{Nd}\p{P}\p{Sc}\p{Sm}\p{Zs}A-Za-z]/u;

/** The glyphs of a word in one font and direction, from left to right. */
export function shape(word: string, face: Face, rtl: boolean) {
  const both = shapers.get(face) ?? { ltr: shaper(face, 'ltr'), rtl: shaper(face, 'rtl') };
  shapers.set(face, both);
  if (rtl) return both.rtl(word);
  if (!digit.test(word) || joined.test(word)) return both.ltr(word);
  // Amounts and ids seldom repeat and need no kerning, so they are put together from characters already shaped.
  const glyphs: Glyph[] = [];
  for (const character of word) glyphs.push(...both.ltr(character));
  return glyphs;
}
