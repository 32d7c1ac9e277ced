import type { PrintedDocument } from './document.ts';
import { drawRow, drawTexts, type Stack, setRow } from './row.ts';
import { createSheet, type Sheet } from './sheet.ts';
import { body, bold, colors, gap, large, type papers, small } from './theme.ts';
import type { Wording } from './wording.ts';

type Optional = string | null;
type Letterhead = { name: string; details: Optional[]; logo: Uint8Array | null; title: string; below: Stack['texts'] };

const logoBox = { width: 130, height: 40 };
const labelWidth = 96;

/** The shop on one side, and what the paper is on the other. */
export function drawLetterhead(sheet: Sheet, { name, details, logo, title, below }: Letterhead) {
  if (logo) {
    const place = { fit: [logoBox.width, logoBox.height], valign: 'center' } satisfies PDFKit.Mixins.ImageOption;
    const left = sheet.leftOf({ x: 0, width: logoBox.width });
    sheet.pdf.image(Buffer.from(logo), left, sheet.y, sheet.rtl ? { ...place, align: 'right' } : place);
  }
  const width = (sheet.whole.width - gap) / 2;
  const shop: Stack['texts'] = [[name, { ...large, size: 13 }], ...inSmallPrint(details)];
  const paper: Stack['texts'] = [[title, { ...large, size: 18, color: colors.accent }], ...below];
  const stacks: Stack[] = [
    { place: { x: 0, width }, texts: shop, top: logo ? logoBox.height + 6 : 5 },
    { place: { x: width + gap, width, align: 'end' }, texts: paper },
  ];
  drawRow(sheet, setRow(sheet, stacks));
  sheet.y += gap;
  sheet.fill(sheet.whole, sheet.y, 1.5, colors.accent);
  sheet.y += gap;
}

export const inSmallPrint = (texts: Optional[]): Stack['texts'] => texts.map((text) => [text, small]);

type Heading = Pick<PrintedDocument, 'seller' | 'timezone' | 'test'> & { title: string; number: string; at: number };

/** The sheet of a numbered paper from the seller, with its letterhead drawn. */
export function createHeadedSheet(
  paper: (typeof papers)['A4'],
  wording: Wording,
  logo: Uint8Array | null,
  heading: Heading,
) {
  const { seller, title, number, at, timezone, test } = heading;
  const { name, legalName, address, taxId, contact } = seller;
  const sheet = createSheet({ paper, wording, title: `${title} ${number}`, author: name, createdAt: at, test });
  const details = [legalName, address, taxId && wording.t('taxId', { id: taxId }), contact];
  const below: Stack['texts'] = [
    [number, bold],
    [wording.time(at, timezone), small],
  ];
  drawLetterhead(sheet, { name, details, logo, title, below });
  return sheet;
}

/** A label beside its main value, with any further values in `rest`. With no value, nothing is drawn. */
export function drawFact(sheet: Sheet, label: string, values: Optional[], rest = small) {
  const given = values.filter((value) => value?.trim());
  if (given.length === 0) return;
  const x = labelWidth + gap;
  const stacks: Stack[] = [
    { place: { x: 0, width: labelWidth }, texts: [[label, { ...body, color: colors.muted }]] },
    { place: { x, width: sheet.whole.width - x }, texts: given.map((value, index) => [value, index ? rest : body]) },
  ];
  drawRow(sheet, setRow(sheet, stacks, 1.5));
}

export function drawRemark(sheet: Sheet, label: string, words: Optional) {
  if (words?.trim()) drawTexts(sheet, [...inSmallPrint([label]), [words, body]], 16);
}
