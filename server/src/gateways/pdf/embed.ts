import { readFile } from 'node:fs/promises';
import { create, type Font } from 'fontkit';
import type { Face } from './fonts.ts';
import type { Glyph } from './shape.ts';

const hex = (code: number) => code.toString(16).padStart(4, '0');

/** fontkit reads WOFF2 but cannot cut a subset out of it. */
async function unpacked({ path, font }: Face) {
  if (!path.endsWith('.woff2')) return font();
  const { default: decompress } = await import('woff2-encoder/decompress');
  return create(await decompress(await readFile(path))) as Font;
}

/** Tells a reader which text each code stands for. A section may hold 100 codes. */
function unicodeMap(glyphs: Glyph[]) {
  const entries = glyphs.flatMap(({ text }, code) =>
    text ? `<${hex(code)}> <${Buffer.from(text, 'utf16le').swap16().toString('hex')}>` : [],
  );
  const sections = Array.from({ length: Math.ceil(entries.length / 100) }, (_, at) =>
    entries.slice(at * 100, at * 100 + 100),
  );
  return [
    '/CIDInit /ProcSet findresource begin 12 dict begin begincmap',
    '/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def',
    '/CMapName /Adobe-Identity-UCS def /CMapType 2 def',
    '1 begincodespacerange <0000> <ffff> endcodespacerange',
    ...sections.flatMap((section) => [`${section.length} beginbfchar`, ...section, 'endbfchar']),
    'endcmap CMapName currentdict /CMap defineresource pop end end',
  ].join('\n');
}

/** A font within one PDF. Each glyph that is used gets a code, and only those glyphs go into the file. */
export function embedFont(pdf: PDFKit.PDFDocument, face: Face, number: number) {
  const used: Glyph[] = [];
  const byMeaning = new Map<string, string>();
  const byGlyph = new WeakMap<Glyph, string>();

  function codeOf(glyph: Glyph) {
    const known = byGlyph.get(glyph);
    if (known) return known;
    const meaning = `${glyph.id} ${glyph.text}`;
    const code = byMeaning.get(meaning) ?? hex(used.push(glyph) - 1);
    byMeaning.set(meaning, code);
    byGlyph.set(glyph, code);
    return code;
  }

  function object(entries: object, stream?: Uint8Array | string) {
    const reference = pdf.ref(entries);
    reference.end(stream);
    return reference;
  }

  async function write() {
    const font = await unpacked(face);
    const subset = font.createSubset();
    const places = Buffer.from(used.map(({ id }) => hex(subset.includeGlyph(id))).join(''), 'hex');
    // A subset's name starts with six capitals that no other subset in the file has.
    const tag = String(number)
      .padStart(6, '0')
      .replace(/\d/g, (digit) => 'ABCDEFGHIJ'.charAt(Number(digit)));
    const BaseFont = `${tag}+${font.postscriptName}`;
    const scaled = (units: number) => Math.round((units * 1000) / font.unitsPerEm);
    const FontDescriptor = object({
      ...{ Type: 'FontDescriptor', FontName: BaseFont, Flags: 4, ItalicAngle: 0, StemV: 0 },
      FontBBox: [font.bbox.minX, font.bbox.minY, font.bbox.maxX, font.bbox.maxY].map(scaled),
      ...{ Ascent: scaled(font.ascent), Descent: scaled(font.descent), CapHeight: scaled(font.capHeight) },
      FontFile2: object({}, subset.encode()),
    });
    const glyphs = object({
      ...{ Type: 'Font', Subtype: 'CIDFontType2', BaseFont, FontDescriptor },
      // pdfkit writes a plain string as a name, and a String object as a string.
      CIDSystemInfo: { Registry: Object('Adobe'), Ordering: Object('Identity'), Supplement: 0 },
      CIDToGIDMap: object({}, places),
      W: [0, used.map(({ width }) => width)],
    });
    const ToUnicode = object({}, unicodeMap(used));
    return object({
      Type: 'Font',
      Subtype: 'Type0',
      BaseFont,
      Encoding: 'Identity-H',
      DescendantFonts: [glyphs],
      ToUnicode,
    });
  }

  return { name: `F${number}`, codeOf, write };
}
