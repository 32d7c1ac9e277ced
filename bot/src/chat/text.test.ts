import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { bold, lines, split } from './text.ts';

const styledParts = ({ text, entities }) => entities.map(({ offset, length }) => text.slice(offset, offset + length));

test('splitting keeps every letter and its style, in pieces that fit', () => {
  const text = fc.string({ unit: 'grapheme', maxLength: 60 });
  fc.assert(
    fc.property(text, text, fc.integer({ min: 20, max: 50 }), (plain, strong, most) => {
      const whole = lines(plain, bold(strong), plain);
      const pieces = split(whole, most);
      expect(pieces.map((piece) => piece.text).join('')).toBe(whole.text);
      expect(pieces.flatMap(styledParts).join('')).toBe(strong);
      expect(pieces.every((piece) => piece.text.length <= most && piece.text.isWellFormed())).toBe(true);
    }),
    { seed: 1 },
  );
});
