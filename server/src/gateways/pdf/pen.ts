import { embedFont } from './embed.ts';
import type { Face } from './fonts.ts';
import { remembered } from './remembered.ts';
import type { Line } from './text.ts';

const rounded = (points: number) => Math.round(points * 100) / 100;
const rgb = remembered((color) =>
  [...Buffer.from(color.slice(1), 'hex')].map((part) => (part / 255).toFixed(3)).join(' '),
);

/** Writes lines as PDF operators. pdfkit's own `text` would shape them again, and with no regard for direction. */
export function createPen(pdf: PDFKit.PDFDocument) {
  const fonts = new Map<Face, ReturnType<typeof embedFont>>();
  const entries: Record<string, PDFKit.PDFKitReference> = {};
  /** Every page names this one list of fonts, which is written last. */
  const fontList = pdf.ref(entries);

  function fontOf(face: Face) {
    const font = fonts.get(face) ?? embedFont(pdf, face, fonts.size + 1);
    fonts.set(face, font);
    return font;
  }

  function operators({ glyphs, style }: Line, left: number, baseline: number) {
    let written = '';
    let font: ReturnType<typeof fontOf> | undefined;
    let face: Face | undefined;
    let rise = 0;
    let owed = 0;
    for (const glyph of glyphs) {
      if (!font || glyph.face !== face || glyph.dy !== rise) {
        if (font) written += '>]TJ';
        ({ face, dy: rise } = glyph);
        font = fontOf(face);
        written += `/${font.name} ${style.size} Tf ${rounded((rise * style.size) / 1000)} Ts[<`;
      }
      if (owed + glyph.dx !== 0) written += `>${-owed - glyph.dx}<`;
      written += font.codeOf(glyph);
      owed = glyph.advance - glyph.width - glyph.dx;
    }
    return font ? `BT ${rgb(style.color)} rg 1 0 0 -1 ${rounded(left)} ${rounded(baseline)} Tm${written}>]TJ ET` : '';
  }

  async function writeFonts() {
    for (const font of fonts.values()) entries[font.name] = await font.write();
    fontList.end(undefined);
  }

  return { fontList, operators, writeFonts };
}
