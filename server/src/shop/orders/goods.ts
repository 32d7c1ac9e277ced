import { z } from 'zod';
import { pricedIn } from '../carts/quote.ts';
import { contentsOf } from '../catalog/stock.ts';
import { ledgerOf } from '../payments/bills.ts';
import { reveal } from '../personal.ts';
import type { Shop } from '../shop.ts';
import type { Order } from './order.ts';

export const Good = z
  .object({
    variant: z.int(),
    title: z.string(),
    keys: z.array(z.string()),
    link: z.string().nullable(),
    /** The file is at `/api/orders/{id}/goods/{variant}`. */
    fileName: z.string().nullable(),
  })
  .meta({ id: 'Good' });

/** What a digital order delivers, for as long as it stays paid. */
export async function goodsOf(shop: Shop, order: Order, language: string) {
  if (order.fulfilment !== 'digital' || order.paidAt === null) return [];
  if (order.priced.total > 0 && (await ledgerOf(shop.db, order.id)).kept === 0) return [];
  const contents = await contentsOf(
    shop.db,
    order.id,
    order.priced.lines.map(({ variant }) => variant),
  );
  const linkOf = ({ digital }: (typeof contents)[number]) => (digital?.type === 'link' ? digital.url : null);
  const open = await reveal(
    shop,
    contents.flatMap((content) => [...content.keys, linkOf(content)]),
  );
  return pricedIn(order.priced, language).lines.flatMap(({ variant, title, detail }) => {
    const content = contents.find((other) => other.variant === variant);
    if (!content) return [];
    const file = content.digital?.type === 'file' ? content.digital : undefined;
    return {
      variant,
      title: detail ? `${title} (${detail})` : title,
      keys: content.keys.flatMap((key) => open(key) ?? []),
      link: open(linkOf(content)),
      fileName: file?.fileName ?? null,
      file: file?.file,
    };
  });
}
