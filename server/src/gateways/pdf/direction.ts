import bidiFactory from 'bidi-js';

// Its types describe an ES module, but Node loads the CommonJS build, which is the function itself.
const bidi = (bidiFactory as unknown as typeof bidiFactory.default)();

const rightToLeft = /[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC\u200F\u202B\u202E\u2067]/;
const strongly = /[\u061C\u200F]|(?=\p{Letter})[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC]/u;
const pictures = /[\p{Extended_Pictographic}\p{Regional_Indicator}\p{Emoji_Modifier}]/gu;

/**
 * The bidi level of each code unit, odd where it runs from right to left, or null if none does. On a right-to-left
 * page, a text with no such letter (a phone number, an id) still runs from the left.
 */
export function levelsOf(paragraph: string, rtlPage: boolean) {
  if (!rightToLeft.test(paragraph)) return null;
  // bidi-js would take each half of an emoji for a Latin letter.
  const plain = paragraph.replace(pictures, (picture) => '\uFFFC'.repeat(picture.length));
  return bidi.getEmbeddingLevels(plain, rtlPage && strongly.test(paragraph) ? 'rtl' : 'auto').levels;
}

/** A bracket faces the other way in right-to-left text. */
export const mirrored = (grapheme: string) => bidi.getMirroredCharacter(grapheme) ?? grapheme;

/** A line's pieces from left to right: every stretch is reversed once for each level that it lies above `level`. */
export function inVisualOrder<Piece extends { level: number }>(pieces: Piece[], level = 0): Piece[] {
  if (pieces.every((piece) => piece.level === level)) return level % 2 ? pieces.toReversed() : pieces;
  const stretches: Piece[][] = [];
  for (const piece of pieces) {
    const last = stretches.at(-1);
    if (last?.[0] && last[0].level > level && piece.level > level) last.push(piece);
    else stretches.push([piece]);
  }
  if (level % 2) stretches.reverse();
  return stretches.flatMap((stretch) => (stretch[0]?.level === level ? stretch : inVisualOrder(stretch, level + 1)));
}
