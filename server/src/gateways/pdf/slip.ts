import type { PrintedSlip } from './document.ts';
import { drawItems } from './items.ts';
import { createHeadedSheet, drawFact, drawRemark } from './letterhead.ts';
import type { Paper } from './report.ts';
import { body, papers } from './theme.ts';
import type { Wording } from './wording.ts';

export function drawSlip(slip: PrintedSlip, wording: Wording, logo: Uint8Array | null, paper: Paper) {
  const { t, time, count } = wording;
  const { placedAt, dueAt, timezone, lines } = slip;
  const [title, number] = [t('slip.title'), t('orderNumber', { number: slip.orderNumber })];
  const sheet = createHeadedSheet(papers[paper], wording, logo, { ...slip, title, number, at: placedAt });
  drawFact(
    sheet,
    t('order'),
    [t(`fulfilment.${slip.fulfilment}`), dueAt === null ? null : time(dueAt, timezone)],
    body,
  );
  drawFact(sheet, t('customer'), slip.recipient, body);

  const hasSkus = lines.some(({ sku }) => sku);
  drawItems(
    sheet,
    [t('item'), ...(hasSkus ? [t('slip.sku')] : []), t('quantity'), t('slip.packed')],
    lines.map(({ title, detail, sku, quantity }) => ({
      ...{ title, detail },
      figures: [...(hasSkus ? [sku ?? ''] : []), count(quantity), '☐'],
    })),
  );
  drawRemark(sheet, t('note'), slip.note);
  return sheet.finish();
}
