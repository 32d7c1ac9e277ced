import type { PrintedDocument } from './document.ts';
import { drawItems } from './items.ts';
import { drawRow, roomFor, setRow } from './row.ts';
import type { Sheet } from './sheet.ts';
import { widthOf } from './text.ts';
import { body, colors, gap, large, type Style, small } from './theme.ts';
import type { Wording } from './wording.ts';

export function drawLines(sheet: Sheet, { lines, currency }: PrintedDocument, { t, money, count }: Wording) {
  const items = lines.map(({ title, detail, quantity, unitPrice, amount }) => {
    const units = quantity === 0 ? ['—', '—'] : [count(quantity), money(unitPrice, currency)];
    return { title, detail, figures: [...units, money(amount, currency)] };
  });
  drawItems(sheet, [t('item'), t('quantity'), t('unitPrice'), t('amount')], items);
}

type Sum = { label: string; value: string };

/** The sums above the total add up to it. Tax that prices already include is told below it. */
function sumsOf(document: PrintedDocument, { t, rate, ...wording }: Wording) {
  const { discount, coupon, delivery, taxIncluded } = document;
  const money = (amount: number) => wording.money(amount, document.currency);
  const taxes = (document.taxes.some((row) => row.rate > 0) ? document.taxes : []).map((row) => ({
    label: t(taxIncluded ? 'taxIncluded' : 'taxAdded', { rate: rate(row.rate), net: money(row.net) }),
    value: money(row.tax),
  }));

  const above: Sum[] = [];
  if (discount > 0) {
    above.push({ label: coupon ? t('coupon', { code: coupon }) : t('discount'), value: money(-discount) });
  }
  if (delivery !== null) above.push({ label: t('delivery'), value: delivery === 0 ? t('free') : money(delivery) });
  if (!taxIncluded) above.push(...taxes);
  if (above.length > 0) above.unshift({ label: t('subtotal'), value: money(document.subtotal) });
  const total = { label: t(`total.${document.kind}`), value: money(document.total) };
  return { above, total, below: taxIncluded ? taxes : [] };
}

export function drawTotals(sheet: Sheet, document: PrintedDocument, wording: Wording) {
  function rowOf({ label, value }: Sum, style: Style, padding: number) {
    const width = widthOf(value, style, sheet.rtl);
    const x = sheet.whole.width - width;
    return setRow(
      sheet,
      [
        { place: { x: 0, width: x - gap }, texts: [[label, style]] },
        { place: { x, width, align: 'end' }, texts: [[value, style]] },
      ],
      padding,
    );
  }
  const sums = sumsOf(document, wording);
  const above = sums.above.map((sum) => rowOf(sum, body, 1.5));
  const total = rowOf(sums.total, { ...large, size: 14 }, 6);
  const below = sums.below.map((sum) => rowOf(sum, small, 1.5));

  sheet.y += 6;
  sheet.need([...above, total, ...below].reduce((height, row) => height + roomFor(sheet, row), gap));
  for (const row of above) drawRow(sheet, row);
  sheet.y += 6;
  sheet.need(total.height);
  sheet.fill({ x: -8, width: sheet.whole.width + 16 }, sheet.y, total.height, colors.wash, 5);
  drawRow(sheet, total);
  sheet.y += 4;
  for (const row of below) drawRow(sheet, row);
}
