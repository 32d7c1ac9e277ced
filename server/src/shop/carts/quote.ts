import { Priced, PricedLine, price } from '@tillroll/shared';
import { z } from 'zod';
import type { Db } from '../../database/connect.ts';
import { pickExtras } from '../catalog/product.ts';
import { findVariants, priceOf } from '../catalog/queries.ts';
import { availableOf, unitsByVariant } from '../catalog/stock.ts';
import { lineWords } from '../catalog/translations.ts';
import { judgeCoupon } from '../coupons/coupons.ts';
import type { Problem } from '../payments/providers/index.ts';
import { isInReview } from '../settings/restore.ts';
import type { Settings } from '../settings/settings.ts';
import { inLanguage, Translatable } from '../translated.ts';
import type { Cart } from './cart.ts';
import { deliveryProblem, planPickup, zoneOf } from './receiving.ts';

export const Fulfilment = z.enum(['pickup', 'delivery', 'digital', 'counter']);
export type Fulfilment = z.infer<typeof Fulfilment>;

/** A line as its reader sees it. `detail` is the variant's option values and the extras, in words. */
export const Line = PricedLine.extend({
  product: z.int(),
  variant: z.int(),
  extras: z.array(z.string()),
  title: z.string(),
  detail: z.string().nullable(),
});
export const PricedOrder = Priced.extend({ lines: z.array(Line) });

/** An order also freezes its lines' translations, so that the customer and the staff each read it in their own. */
export const FrozenOrder = Priced.extend({ lines: z.array(Line.extend(Translatable.shape)) });
export type FrozenOrder = z.infer<typeof FrozenOrder>;

export const pricedIn = (priced: FrozenOrder, language: string) => ({
  ...priced,
  lines: priced.lines.map((line) => inLanguage(line, language)),
});

/** The cart's items at today's prices. */
export async function linesOf(db: Db, { items }: Pick<Cart, 'items'>, settings: Settings) {
  const known = await findVariants(
    db,
    items.map(({ variant }) => variant),
  );
  return linesFrom(known, items, settings);
}

/** Those of the items whose variants are known. Telegram allows digital goods only for Stars, which bear no tax. */
export function linesFrom(known: Awaited<ReturnType<typeof findVariants>>, items: Cart['items'], settings: Settings) {
  const wanted = unitsByVariant(items);
  return items.flatMap((item) => {
    const { variant, product } = known.get(item.variant) ?? {};
    if (!variant || !product) return [];
    const extras = pickExtras(product.extras, item.extras);
    const words = lineWords(product, [...variant.values, ...(extras ?? []).map((extra) => extra.title)]);
    const named = Translatable.parse(words);
    const available = availableOf(variant);
    let problem: Problem | undefined;
    if (product.hidden || variant.archived) problem = { code: 'not_on_sale', detail: named };
    else if (!extras) problem = { code: 'extras_do_not_fit' };
    else if (available !== null && available < (wanted.get(variant.id) ?? 0)) {
      problem = { code: available === 0 ? 'sold_out' : 'out_of_stock', detail: { ...named, available } };
    }
    return {
      ...{ ...item, product: product.id, ...words, available, problem },
      unitPrice: (extras ?? []).reduce((sum, extra) => sum + extra.price, priceOf(variant)),
      taxRate: variant.digital ? 0 : (product.taxRate ?? settings.taxRate),
      digital: variant.digital !== null,
      counted: variant.stock !== null,
      picture: variant.picture ?? product.pictures[0],
    };
  });
}

type Lines = Awaited<ReturnType<typeof linesOf>>;

/** A coupon goes to the physical goods if there are any. Only a percentage makes sense in Stars. */
async function couponFor(db: Db, cart: Cart, all: Lines, digital: boolean, now: number) {
  if (cart.coupon === null || (digital && all.some((line) => !line.digital))) return {};
  const verdict = await judgeCoupon(db, { code: cart.coupon, customer: cart.customer, now });
  if (typeof verdict === 'string') return { problem: { code: verdict } satisfies Problem };
  return digital && 'amount' in verdict
    ? { problem: { code: 'coupon_not_for_stars' } satisfies Problem }
    : { discount: verdict };
}

interface Basket {
  cart: Cart;
  lines: Lines;
  /** The cart's, opened. */
  postcode: string | null;
  settings: Settings;
  now: number;
}

/** Prices the part of a cart that one order would take: its digital goods, or all the rest. */
export async function quote(db: Db, { cart, lines: all, postcode, settings, now }: Basket, type: Fulfilment) {
  const digital = type === 'digital';
  const currency = digital ? 'XTR' : (settings.currency ?? 'XTR');
  const lines = all.filter((line) => line.digital === digital);
  const empty = lines.length === 0;
  const coupon = empty ? {} : await couponFor(db, cart, all, digital, now);
  const zone = type === 'delivery' && !empty ? zoneOf(cart, postcode, settings) : undefined;
  const pickup = type === 'pickup' && !empty ? await planPickup(db, cart, settings, now) : {};
  const delivery = zone && { ...zone, taxRate: settings.deliveryTaxRate };
  const priced = price({ lines, taxIncluded: settings.taxIncluded, coupon: coupon.discount, delivery });

  let problem: Problem | undefined = empty ? { code: 'cart_empty' } : lines.find((line) => line.problem)?.problem;
  if (type === 'counter' && all.some((line) => line.digital)) problem = { code: 'stars_only' };
  if (isInReview(settings.restore)) problem ??= { code: 'shop_restoring' };
  if (settings.paused && type !== 'counter') problem ??= { code: 'shop_paused' };
  if (type === 'delivery') problem ??= deliveryProblem(cart, settings, zone, priced.subtotal - priced.discount, now);
  return {
    ...{ priced, currency, zone },
    pickupAt: pickup.at ?? null,
    problem: problem ?? pickup.problem,
    coupon: coupon.discount ? cart.coupon : null,
    couponProblem: coupon.problem,
  };
}
