import { z } from 'zod';
import type { Person } from '../access.ts';
import { findPictures } from '../catalog/pictures.ts';
import { Method } from '../payments/method.ts';
import { methodsFor, type Problem } from '../payments/providers/index.ts';
import { reveal } from '../personal.ts';
import { readSettings } from '../settings/settings.ts';
import type { Shop } from '../shop.ts';
import { Reason, type Texts } from '../texts.ts';
import { inLanguage } from '../translated.ts';
import { personalFields, readCart } from './cart.ts';
import { type Fulfilment, Line, linesOf, PricedOrder, quote } from './quote.ts';
import { fulfilmentOf, zoneOf } from './receiving.ts';

export const Methods = z.array(z.object({ method: Method, problem: Reason.nullable() }));

const Part = PricedOrder.extend({
  lines: z.array(
    Line.extend({ picture: z.string().nullable(), available: z.int().nullable(), problem: Reason.nullable() }),
  ),
  currency: z.string(),
  /** When it can be collected, in a shop that has pickup slots. Send it with the order. */
  pickupAt: z.int().nullable(),
  /** The chosen time is no longer to be had, so `pickupAt` is another. */
  pickupMoved: z.boolean(),
  /** The first thing that stands in the way of ordering it. */
  problem: Reason.nullable(),
  /** Why the chosen coupon gives no discount. */
  couponProblem: Reason.nullable(),
  /** A total of 0 needs no payment, and any method will do. */
  methods: Methods,
});

const words = z.string().nullable();

/** The top level is the physical goods. Digital ones are a second order, in Stars. */
export const CartView = Part.extend({
  digital: Part.nullable(),
  choices: z.object({
    fulfilment: z.enum(['pickup', 'delivery']),
    ...{
      zone: words,
      coupon: words,
      address: words,
      postcode: words,
      phone: words,
      note: words,
      company: words,
      taxId: words,
    },
  }),
}).meta({ id: 'Cart' });

export const reasonFor = (texts: Texts, { language }: Person, problem: Problem | undefined) =>
  problem ? texts.explain(language, problem) : null;

export async function viewCart(shop: Shop, person: Person): Promise<z.infer<typeof CartView>> {
  const { db } = shop;
  const [cart, settings] = await Promise.all([readCart(db, person.id), readSettings(db)]);
  const [lines, open] = await Promise.all([
    linesOf(db, cart, settings),
    reveal(
      shop,
      personalFields.map((field) => cart[field]),
    ),
  ]);
  const pictureOf = await findPictures(
    db,
    lines.map(({ picture }) => picture),
  );

  const postcode = open(cart.postcode);

  async function viewPart(type: Fulfilment) {
    const { priced, currency, pickupAt, problem, couponProblem } = await quote(
      db,
      { cart, lines, postcode, settings, now: shop.now() },
      type,
    );
    return {
      ...priced,
      currency,
      pickupAt,
      pickupMoved: pickupAt !== null && cart.slot !== null && pickupAt !== cart.slot,
      lines: priced.lines.map(({ digital: _, counted: __, ...line }) => ({
        ...inLanguage(line, person.language),
        picture: pictureOf(line.picture),
        problem: reasonFor(shop.texts, person, line.problem),
      })),
      problem: reasonFor(shop.texts, person, problem),
      couponProblem: reasonFor(shop.texts, person, couponProblem),
      methods: methodsFor(shop, settings, { total: priced.total, currency }).map(({ method, problem }) => ({
        method,
        problem: reasonFor(shop.texts, person, problem),
      })),
    };
  }

  const fulfilment = fulfilmentOf(cart, settings);
  const { coupon, address, phone, note, company, taxId } = cart;
  return {
    ...(await viewPart(fulfilment)),
    digital: lines.some(({ digital }) => digital) ? await viewPart('digital') : null,
    choices: {
      ...{ fulfilment, coupon, postcode, zone: zoneOf(cart, postcode, settings)?.id ?? null },
      ...{ address: open(address), phone: open(phone), note: open(note), company: open(company), taxId: open(taxId) },
    },
  };
}
