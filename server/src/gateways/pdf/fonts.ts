import { fileURLToPath } from 'node:url';
import { type Font, openSync } from 'fontkit';

/** Tried in this order, and all under the OFL. To print another script, install its font and add a row. */
const table: [Row, ...Row[]] = [
  // Latin, Cyrillic, Greek and currency signs
  {
    normal: '@expo-google-fonts/noto-sans/400Regular/NotoSans_400Regular.ttf',
    bold: '@expo-google-fonts/noto-sans/600SemiBold/NotoSans_600SemiBold.ttf',
  },
  { normal: '@expo-google-fonts/noto-emoji/400Regular/NotoEmoji_400Regular.ttf' },
  // ★ and other ornaments
  { normal: '@expo-google-fonts/noto-sans-symbols-2/400Regular/NotoSansSymbols2_400Regular.ttf' },
  // Arrows, and the 𝓯𝓪𝓷𝓬𝔂 letters of nicknames
  { normal: '@expo-google-fonts/noto-sans-math/400Regular/NotoSansMath_400Regular.ttf' },
  // Thai, which has the baht sign
  { normal: '@expo-google-fonts/noto-sans-thai/400Regular/NotoSansThai_400Regular.ttf' },
];

type Row = { normal: string; bold?: string };

const pathOf = (file: string) => fileURLToPath(import.meta.resolve(file));

/** The table as pdfmake takes it. A font is named after its regular file. */
export const fontFiles = Object.fromEntries(
  table.map(({ normal, bold = normal }) => [normal, { normal: pathOf(normal), bold: pathOf(bold) }]),
);
export const mainFont = table[0].normal;

const opened = new Map<string, Font>();

/** A font's glyph tables, read when first needed. */
export function glyphsOf(name: string) {
  // Only a collection (.ttc) opens as something other than a Font, and the table holds none.
  const font = opened.get(name) ?? (openSync(pathOf(name)) as Font);
  opened.set(name, font);
  return font;
}
