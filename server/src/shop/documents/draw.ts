import type { PrintedDocument } from '../../gateways/pdf/index.ts';
import type { Order } from '../orders/order.ts';
import { reveal } from '../personal.ts';
import type { Shop } from '../shop.ts';
import { linesIn } from './translated.ts';

/** Draws a document afresh from its snapshot. What has been erased since is left out. */
export async function drawDocument(shop: Shop, snapshot: PrintedDocument, priced: Order['priced'], language: string) {
  const { buyer, note, reason } = snapshot;
  const open = await reveal(shop, [buyer.name, buyer.company, buyer.taxId, note, reason]);
  const opened = {
    buyer: { name: open(buyer.name), company: open(buyer.company), taxId: open(buyer.taxId) },
    note: open(note),
    reason: open(reason),
  };
  return shop.pdf.render({ ...snapshot, ...opened, lines: linesIn(language, snapshot, priced) }, language);
}
