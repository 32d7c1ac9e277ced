import type { Column, Content, TDocumentDefinitions } from 'pdfmake/interfaces.js';
import { linesTable, totalsTable } from './bill.ts';
import type { PrintedDocument } from './document.ts';
import { mainFont } from './fonts.ts';
import { text } from './text.ts';
import { colors, contentWidth, fontSize, gap, page, plainTable, small } from './theme.ts';
import type { Wording } from './wording.ts';

type Optional = string | null;

const labelWidth = 90;

// In this mode a line keeps its height when a taller fallback font appears in it.
const defaultStyle = { font: mainFont, fontSize, color: colors.ink, lineHeight: 1.35, lineHeightMode: 'css' };

export function layOut(document: PrintedDocument, wording: Wording): TDocumentDefinitions {
  const { t, language } = wording;
  const title = `${t(`kind.${document.kind}`)} ${document.number}`;
  return {
    // The file's id is derived from these, so the date must be the document's and never the clock's.
    info: { title, author: document.seller.name, creator: 'Tillroll', creationDate: new Date(document.issuedAt) },
    language,
    pageSize: { width: page.width, height: page.height },
    pageMargins: [page.margin, 40, page.margin, 46],
    defaultStyle,
    background: () => (document.test ? testBand(t('test')) : []),
    content: [
      heading(document, wording),
      facts(document, wording),
      linesTable(document, wording),
      totalsTable(document, wording),
      ...remark(t('reason'), document.reason),
      ...remark(t('note'), document.note),
    ],
    footer: (current, pages) => (pages > 1 ? footer(title, t('page', { page: current, pages })) : []),
  };
}

function heading({ kind, number, seller }: PrintedDocument, { t, issued }: Wording): Content {
  const taxId = seller.taxId && t('taxId', { id: seller.taxId });
  return sideBySide([
    [
      text(seller.name, { fontSize: 15, bold: true, marginBottom: 2 }),
      ...present([seller.legalName, seller.address, taxId, seller.contact]).map((line) => text(line, small)),
    ],
    [
      text(t(`kind.${kind}`), { fontSize: 15, color: colors.muted, alignment: 'right', marginBottom: 2 }),
      text(number, { bold: true, alignment: 'right' }),
      text(issued, { ...small, alignment: 'right' }),
    ],
  ]);
}

function facts(document: PrintedDocument, { t }: Wording): Content {
  const { buyer } = document;
  const order = `${t('orderNumber', { number: document.orderNumber })} · ${t(`fulfilment.${document.fulfilment}`)}`;
  const blocks = [
    fact(t('order'), [order]),
    fact(t('corrects'), [document.corrects]),
    fact(t('customer'), [buyer.name, buyer.company, buyer.taxId && t('taxId', { id: buyer.taxId })]),
    fact(t(`payment.${document.kind}`), [t(`method.${document.method}`), document.reference]),
  ];
  return {
    marginTop: 18,
    table: { widths: [labelWidth, contentWidth - labelWidth - gap], body: blocks.filter((block) => block !== null) },
    layout: { ...plainTable, hLineWidth: () => 0, paddingTop: () => 0, paddingBottom: () => 3 },
  };
}

/** A label beside its main value, with any further values in small print. */
function fact(label: string, values: Optional[]) {
  const [first, ...rest] = present(values);
  if (!first) return null;
  return [text(label, { color: colors.muted }), { stack: [text(first), ...rest.map((value) => text(value, small))] }];
}

function remark(label: string, value: Optional): Content[] {
  return present([value]).flatMap((words) => [text(label, { ...small, marginTop: 16 }), text(words)]);
}

function testBand(label: string): Content {
  return [
    { canvas: [{ type: 'rect', x: 0, y: 0, w: page.width, h: 24, color: colors.band }] },
    text(label, { bold: true, color: colors.warning, alignment: 'center', marginTop: -19 }),
  ];
}

function footer(title: string, pageNumber: string): Content {
  const columns = [[text(title, small)], [text(pageNumber, { ...small, alignment: 'right' })]];
  return { ...sideBySide(columns), margin: [page.margin, 14, page.margin, 0] };
}

function sideBySide(stacks: Content[][]): { columns: Column[]; columnGap: number } {
  return { columns: stacks.map((stack) => ({ stack, width: (contentWidth - gap) / 2 })), columnGap: gap };
}

function present(values: Optional[]) {
  return values.flatMap((value) => value?.trim() || []);
}
