import type { Person } from '../access.ts';
import { findVariants } from '../catalog/queries.ts';
import type { Order } from '../orders/order.ts';
import { refundsOf } from '../payments/bills.ts';
import { reveal } from '../personal.ts';
import { refusal } from '../refusal.ts';
import { readSettings } from '../settings/settings.ts';
import type { Shop } from '../shop.ts';
import { sellerOf } from './snapshots.ts';

/** A slip is no record: it shows the shop as it is now, and leaves out units that have been refunded. */
export async function printSlip(shop: Shop, { language, inGroup }: Person, order: Order) {
  if (inGroup) throw refusal('denied');
  const { name, company, address, postcode, phone, note, test, fulfilment } = order;
  const personal = [name, company, address, postcode, phone];
  const [settings, refunds, variants, open] = await Promise.all([
    readSettings(shop.db),
    refundsOf(shop.db, order.id),
    findVariants(
      shop.db,
      order.priced.lines.map(({ variant }) => variant),
    ),
    reveal(shop, [...personal, note]),
  ]);
  const returned = refunds.flatMap(({ status, priced }) => (status !== 'failed' && priced?.lines) || []);
  const lines = order.priced.lines.map(({ title, detail, variant, quantity }, at) => ({
    ...{ title, detail, sku: variants.get(variant)?.variant.sku ?? null },
    quantity: returned.reduce((left, line) => left - (line.index === at ? line.quantity : 0), quantity),
  }));
  const slip = {
    ...{ test, fulfilment, orderNumber: order.number, placedAt: order.createdAt, dueAt: order.pickupAt },
    ...{ timezone: settings.timezone, seller: sellerOf(settings), recipient: personal.map(open), note: open(note) },
    lines: lines.filter(({ quantity }) => quantity > 0),
  };
  return shop.pdf.slip(slip, { language, paper: settings.paper });
}
