import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { create, type Font } from 'fontkit';
import { remembered } from './remembered.ts';

const pathOf = (file: string) => fileURLToPath(import.meta.resolve(file));

/** A font file, which is read when a text first needs it. */
export type Face = { path: string; font: () => Font };

function faceAt(path: string): Face {
  let font: Font | undefined;
  // Only a collection (.ttc) opens as something other than a Font, and none is listed here.
  return { path, font: () => (font ??= create(readFileSync(path)) as Font) };
}

const google = (folder: string, name: string, weight = '400Regular') =>
  faceAt(pathOf(`@expo-google-fonts/${folder}/${weight}/${name}_${weight}.ttf`));
const withBold = (folder: string, name: string) => ({
  regular: google(folder, name),
  bold: google(folder, name, '600SemiBold'),
});

/** Noto Sans SC comes in a hundred slices. Those with the highest numbers hold the commonest characters. */
function chineseSlices() {
  const folder = dirname(pathOf('noto-sans-sc/noto_sans_sc_regular/css.css'));
  const slices = readdirSync(folder).filter((file) => /\.\d+\.woff2$/.test(file));
  return slices
    .sort(new Intl.Collator('en', { numeric: true }).compare)
    .reverse()
    .map((file) => faceAt(join(folder, file)));
}

/** Tried in this order, and all under the OFL. To print another script, install its font and add a row. */
const families: { only?: RegExp; regular: Face; bold?: Face }[] = [
  // Noto Sans again, as a face of its own: a piece of text is shaped by the rules of one script.
  { only: /\p{Script=Devanagari}/u, ...withBold('noto-sans', 'NotoSans') },
  // Latin, Cyrillic, Greek and most currency signs
  withBold('noto-sans', 'NotoSans'),
  // Noto Sans Arabic draws a letter's dots as separate glyphs, which spoils searching and copying.
  { only: /\p{Script_Extensions=Arabic}/u, ...withBold('vazirmatn', 'Vazirmatn') },
  { only: /\p{Script=Hebrew}/u, ...withBold('noto-sans-hebrew', 'NotoSansHebrew') },
  // These five have the signs of the afghani, the dram, the taka, the riel and the baht.
  { only: /\p{Script=Arabic}/u, regular: google('noto-sans-arabic', 'NotoSansArabic') },
  { only: /\p{Script=Armenian}/u, regular: google('noto-sans-armenian', 'NotoSansArmenian') },
  { only: /\p{Script=Bengali}/u, regular: google('noto-sans-bengali', 'NotoSansBengali') },
  { only: /\p{Script=Khmer}/u, regular: google('noto-sans-khmer', 'NotoSansKhmer') },
  { only: /[\p{Script=Thai}฿]/u, regular: google('noto-sans-thai', 'NotoSansThai') },
  { only: /\p{Script=Georgian}/u, regular: google('noto-sans-georgian', 'NotoSansGeorgian') },
  { only: /\p{Script=Tamil}/u, regular: google('noto-sans-tamil', 'NotoSansTamil') },
  // All of Hangul, in one weight. Noto Sans KR comes with nine, each with Chinese characters too.
  { only: /\p{Script=Hangul}/u, regular: google('gowun-dodum', 'GowunDodum') },
  { only: /\p{Emoji}/u, regular: google('noto-emoji', 'NotoEmoji') },
  // ★ and other ornaments
  { only: /\P{Letter}/u, regular: google('noto-sans-symbols-2', 'NotoSansSymbols2') },
  // Arrows, and the 𝓯𝓪𝓷𝓬𝔂 letters of nicknames
  { only: /\p{Script=Common}/u, regular: google('noto-sans-math', 'NotoSansMath') },
  ...chineseSlices().map((regular) => ({ regular })),
];

/** The package ships these files, and none of the other weights. */
export const fontFiles = families.flatMap(({ regular, bold }) => (bold ? [regular.path, bold.path] : regular.path));

/** A grapheme as it is drawn. Null is one that takes no room, such as a mark of direction. */
type Letter = { text: string; face: Face } | null;

const invisible = /^\p{Default_Ignorable_Code_Point}+$/u;

/** The first font that can draw all of a grapheme. Joiners and selectors that the font lacks are dropped. */
function findLetter(grapheme: string, bold: boolean): Letter {
  if (invisible.test(grapheme)) return null;
  const characters = [...grapheme];
  for (const family of families) {
    if (family.only?.test(grapheme) === false) continue;
    const face = (bold && family.bold) || family.regular;
    const has = (character: string) => face.font().hasGlyphForCodePoint(character.codePointAt(0) ?? 0);
    if (characters.every((character) => has(character) || invisible.test(character))) {
      return { text: characters.filter(has).join(''), face };
    }
  }
  // A letter matters more than the marks piled on it.
  return findLetter(characters.length > 1 ? (characters[0] ?? '') : '\uFFFD', bold);
}

const regularLetter = remembered((grapheme) => findLetter(grapheme, false));
const boldLetter = remembered((grapheme) => findLetter(grapheme, true));

export const letterOf = (grapheme: string, bold: boolean) => (bold ? boldLetter : regularLetter)(grapheme);
