import type { Content, Style } from 'pdfmake/interfaces.js';
import type { PrintedDocument } from './document.ts';
import { text, widthOf } from './text.ts';
import { colors, contentWidth, fontSize, gap, plainTable, small } from './theme.ts';
import type { Wording } from './wording.ts';

const figure: Style = { alignment: 'right', noWrap: true };
const strong = { fontSize: 14, bold: true } satisfies Style;

export function linesTable({ lines }: PrintedDocument, { t, money, language }: Wording): Content {
  const headings = [t('quantity'), t('unitPrice'), t('amount')];
  const rows = lines.map(({ title, detail, quantity, unitPrice, amount }) => ({
    item: { stack: [text(title), ...(detail ? [text(detail, small)] : [])] },
    figures: [...(quantity === 0 ? ['—', '—'] : [quantity.toLocaleString(language), money(unitPrice)]), money(amount)],
  }));
  const widths = headings.map((heading, column) =>
    rows.reduce(
      (widest, { figures }) => Math.max(widest, widthOf(figures[column] ?? '', fontSize)),
      widthOf(heading, small.fontSize),
    ),
  );
  return {
    marginTop: 18,
    table: {
      headerRows: 1,
      keepWithHeaderRows: 1,
      dontBreakRows: true,
      widths: [widths.reduce((left, width) => left - width - gap, contentWidth), ...widths],
      body: [
        [text(t('item'), small), ...headings.map((heading) => text(heading, { ...small, ...figure }))],
        ...rows.map(({ item, figures }) => [item, ...figures.map((value) => text(value, figure))]),
      ],
    },
    layout: {
      ...plainTable,
      hLineWidth: (line) => (line === 0 ? 0 : 0.6),
      hLineColor: (line) => (line === 1 ? colors.ink : colors.rule),
      paddingTop: () => 5,
      paddingBottom: () => 5,
    },
  };
}

type Row = { label: string; value: string; style?: Style };

/** Rows above the total add up to it. Tax that prices already include is told below it. */
export function totalsTable(document: PrintedDocument, wording: Wording): Content {
  const { t, money, rate } = wording;
  const { discount, coupon, delivery, taxIncluded } = document;
  const taxes = (document.taxes.some((row) => row.rate > 0) ? document.taxes : []).map((row) => ({
    label: t(taxIncluded ? 'taxIncluded' : 'taxAdded', { rate: rate(row.rate), net: money(row.net) }),
    value: money(row.tax),
  }));

  const above: Row[] = [];
  if (discount > 0) {
    above.push({ label: coupon ? t('coupon', { code: coupon }) : t('discount'), value: money(-discount) });
  }
  if (delivery !== null) above.push({ label: t('delivery'), value: delivery === 0 ? t('free') : money(delivery) });
  if (!taxIncluded) above.push(...taxes);
  if (above.length > 0) above.unshift({ label: t('subtotal'), value: money(document.subtotal) });
  const total = { label: t(`total.${document.kind}`), value: money(document.total), style: strong };
  const below = taxIncluded ? taxes.map((row) => ({ ...row, style: small })) : [];

  const rows: Row[] = [...above, total, ...below];
  const valueWidth = Math.max(...rows.map(({ value }) => widthOf(value, strong.fontSize)));
  return {
    marginTop: 6,
    unbreakable: true,
    table: {
      widths: [contentWidth - valueWidth - gap, valueWidth],
      body: rows.map(({ label, value, style }) => [text(label, style), text(value, { ...style, ...figure })]),
    },
    layout: {
      ...plainTable,
      hLineWidth: (line) => (line > 0 && line === above.length ? 0.6 : 0),
      hLineColor: () => colors.ink,
      paddingTop: (row) => (row === above.length ? 6 : 1.5),
      paddingBottom: (row) => (row === above.length - 1 ? 7 : 1.5),
    },
  };
}
