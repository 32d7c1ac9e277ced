import { isolate } from '@tillroll/shared';
import { drawLines, drawTotals } from './bill.ts';
import type { PrintedDocument } from './document.ts';
import { createHeadedSheet, drawFact, drawRemark } from './letterhead.ts';
import { papers } from './theme.ts';
import type { Wording } from './wording.ts';

/** A receipt or a credit note. */
export function drawReceipt(document: PrintedDocument, wording: Wording, logo: Uint8Array | null) {
  const { t } = wording;
  const { kind, buyer, issuedAt } = document;
  const sheet = createHeadedSheet(papers.A5, wording, logo, { ...document, title: t(`kind.${kind}`), at: issuedAt });
  const order = isolate(t('orderNumber', { number: document.orderNumber }), wording.language);
  drawFact(sheet, t('order'), [`${order} · ${t(`fulfilment.${document.fulfilment}`)}`]);
  drawFact(sheet, t('corrects'), [document.corrects]);
  drawFact(sheet, t('customer'), [buyer.name, buyer.company, buyer.taxId && t('taxId', { id: buyer.taxId })]);
  drawFact(sheet, t(`payment.${kind}`), [t(`method.${document.method}`), document.reference]);
  drawLines(sheet, document, wording);
  drawTotals(sheet, document, wording);
  drawRemark(sheet, t('reason'), document.reason);
  drawRemark(sheet, t('note'), document.note);
  return sheet.finish();
}
