import type { ContentText, Style } from 'pdfmake/interfaces.js';
import { fontFiles, glyphsOf, mainFont } from './fonts.ts';

type Run = { text: string; font: string };

const graphemes = new Intl.Segmenter('en', { granularity: 'grapheme' });
const invisible = /\p{Default_Ignorable_Code_Point}/u;
const breakable: Style = { wordBreak: 'break-all' };
const codeOf = (character: string) => character.codePointAt(0) ?? 0;

/** Plain text as a pdfmake node. pdfmake has no font fallback, so all text on a page has to come through here. */
export function text(value: string, style: Style = {}): ContentText {
  // pdfmake cannot break inside a one-character run, so a long word of them would leave the page.
  const runs = runsOf(value).map((run) => ([...run.text].length === 1 ? { ...run, ...breakable } : run));
  return { ...style, text: runs };
}

/** The width of one line of regular text, in points, without kerning. */
export function widthOf(value: string, fontSize: number) {
  let ems = 0;
  for (const run of runsOf(value)) {
    const font = glyphsOf(run.font);
    for (const glyph of font.glyphsForString(run.text)) ems += glyph.advanceWidth / font.unitsPerEm;
  }
  return ems * fontSize;
}

function runsOf(value: string) {
  const plain = value
    .normalize()
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replaceAll('\t', ' ');
  const runs: Run[] = [];
  for (const { segment } of graphemes.segment(plain)) {
    const run = runOf(segment);
    const last = runs.at(-1);
    if (last?.font === run.font) last.text += run.text;
    else runs.push(run);
  }
  return runs;
}

/** Gives a grapheme to the first font that can draw it. Joiners and selectors that the font lacks are dropped. */
function runOf(grapheme: string): Run {
  if (grapheme === '\n') return { text: grapheme, font: mainFont };
  const characters = [...grapheme];
  for (const font of Object.keys(fontFiles)) {
    const has = (character: string) => glyphsOf(font).hasGlyphForCodePoint(codeOf(character));
    if (characters.every((character) => has(character) || invisible.test(character))) {
      return { text: characters.filter(has).join(''), font };
    }
  }
  return { text: '\uFFFD', font: mainFont };
}
