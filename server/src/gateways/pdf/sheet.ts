import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import { createPen } from './pen.ts';
import { type Line, setText } from './text.ts';
import { bold, colors, lineHeight, type papers, type Style, small } from './theme.ts';
import type { Wording } from './wording.ts';

/** A strip of the page. `x` counts from the margin where reading starts, so right-to-left pages mirror by themselves. */
export type Place = { x: number; width: number; align?: 'start' | 'center' | 'end' | 'right' };

type Options = {
  paper: (typeof papers)['A4'];
  wording: Wording;
  title: string;
  author: string;
  /** The file's id is derived from it, so it is the document's time and never the clock's. */
  createdAt: number;
  /** No real money moved, and every page says so. */
  test?: boolean;
};

export type Sheet = ReturnType<typeof createSheet>;

/** Pages that are filled from the top. Each is compressed as soon as the next one starts. */
export function createSheet({ paper, wording, title, author, createdAt, test }: Options) {
  const { t, count, language, rtl } = wording;
  const info = { Title: title, Author: author, Creator: 'Tillroll', CreationDate: new Date(createdAt) };
  const pdf = new PDFDocument({ autoFirstPage: false, font: '', lang: language, displayTitle: true, info });
  const pen = createPen(pdf);
  const footers: PDFKit.PDFKitReference[] = [];
  const whole: Place = { x: 0, width: paper.width - 2 * paper.margin };
  const [top, bottom] = [42, paper.height - 48];

  const leftOf = ({ x, width }: Place) => paper.margin + (rtl ? whole.width - x - width : x);
  const set = (text: string, style: Style, width: number) => setText(text, style, width, rtl);

  function operators(line: Line, { x, width, align = 'start' }: Place, y: number) {
    const indent = (width - line.width) * { start: 0, center: 0.5, end: 1, right: rtl ? 0 : 1 }[align];
    return pen.operators(line, leftOf({ x: x + indent, width: line.width }), y + lineHeight(line.style) * 0.76);
  }

  /** One line of a text, for a place that cannot grow. What does not fit is replaced by an ellipsis. */
  function shortened(text: string, style: Style, place: Place, y: number) {
    const letters = [...text.replace(/\s+/g, ' ')].slice(0, 200);
    let lines = set(letters.join(''), style, place.width);
    while (lines.length > 1 && letters.pop()) lines = set(`${letters.join('').trimEnd()}…`, style, place.width);
    return lines.map((line) => operators(line, place, y)).join('\n');
  }

  const sheet = {
    ...{ pdf, rtl, whole, top, bottom, leftOf, set },
    /** How far down the page is filled. */
    y: top,
    put: (line: Line, place: Place, y: number) => void pdf.addContent(operators(line, place, y)),
    label: (text: string, style: Style, place: Place, y: number) =>
      void pdf.addContent(shortened(text, style, place, y)),
    fill(place: Place, y: number, height: number, color: string, radius = 0) {
      if (radius) pdf.roundedRect(leftOf(place), y, place.width, height, radius).fill(color);
      else pdf.rect(leftOf(place), y, place.width, height).fill(color);
    },
    rule: (color = colors.rule, place = whole) => sheet.fill(place, sheet.y - 0.3, 0.6, color),

    turnPage() {
      pdf.addPage({ size: [paper.width, paper.height], margin: 0 });
      // The footer tells how many pages there are, so it is a stream of its own that is written at the end.
      const footer = pdf.ref({});
      footers.push(footer);
      Object.assign(pdf.page.dictionary.data, { Contents: [pdf.page.content, footer] });
      // pdfkit's types leave out a page's resources.
      Reflect.get(pdf.page, 'resources').data.Font = pen.fontList;
      sheet.y = top;
      if (!test) return;
      pdf.rect(0, 0, paper.width, 24).fill(colors.band);
      sheet.label(t('test'), { ...bold, color: colors.warning }, { ...whole, align: 'center' }, 5);
    },

    /** Turns the page unless this much is left of it. */
    need(height: number) {
      if (sheet.y + height > bottom) sheet.turnPage();
    },

    /** A receipt of one page has no use for a page number. */
    async finish({ numberOnePage = false } = {}) {
      const pages = footers.length;
      const [named, y] = [whole.width * 0.68, bottom + 16];
      const name = pages > 1 || numberOnePage ? shortened(title, small, { x: 0, width: named }, y) : '';
      const place: Place = { x: named, width: whole.width - named, align: 'end' };
      for (const [index, footer] of footers.entries()) {
        footer.end(
          `${name}\n${name && shortened(t('page', { page: count(index + 1), pages: count(pages) }), small, place, y)}`,
        );
      }
      await pen.writeFonts();
      pdf.end();
      return buffer(pdf);
    },
  };
  sheet.turnPage();
  return sheet;
}
