import { isDeepStrictEqual } from 'node:util';
import { latinDigits } from '@tillroll/shared';
import { z } from 'zod';
import { localTool, personal } from '../../runtime/index.ts';
import { findVariants } from '../catalog/queries.ts';
import { judgeCoupon } from '../coupons/coupons.ts';
import { nothing, rowId, slug, text } from '../fields.ts';
import { conceal } from '../personal.ts';
import { found, refusal } from '../refusal.ts';
import { readSettings } from '../settings/settings.ts';
import { indexPersonal } from '../terms.ts';
import { lockCart, personalFields, saveCart } from './cart.ts';
import { linesFrom } from './quote.ts';
import { zoneAt } from './receiving.ts';

export const mostItems = 100;
/** With `mostItems`, this keeps every total an exact number. */
const dearestLine = 10 ** 13;

export const Item = z.object({ variant: rowId, quantity: z.int().min(0).max(999), extras: z.array(slug).max(50) });

export const setItem = localTool({
  name: 'cart.setItem',
  input: Item.partial({ extras: true }).extend({ customer: z.string() }),
  output: nothing,
  async run({ customer, variant, quantity, extras = [] }, context) {
    const { db } = context;
    const [cart, settings, known] = await Promise.all([
      lockCart(db, customer),
      readSettings(db),
      findVariants(db, [variant]),
    ]);
    const item = { variant, quantity, extras: extras.toSorted() };
    const before = cart.items.find(
      (other) => other.variant === variant && isDeepStrictEqual(other.extras, item.extras),
    );
    const changed = before ? cart.items.map((other) => (other === before ? item : other)) : [...cart.items, item];
    const items = changed.filter((other) => other.quantity > 0);
    // Taking away always works, whatever has become of the product.
    if (quantity > (before?.quantity ?? 0)) {
      const alike = items.filter((other) => other.variant === variant && other !== item);
      const { problem, unitPrice } = found(linesFrom(known, [item, ...alike], settings)[0]);
      if (problem) throw refusal(problem.code, problem.detail);
      if (items.length > mostItems || unitPrice * quantity > dearestLine) throw refusal('cart_full');
    }
    await saveCart(context, cart, { items });
    return null;
  },
});

/** What a customer chooses before ordering. Null clears a choice. All but slot, note and coupon are remembered. */
export const Choices = z
  .strictObject({
    fulfilment: z.enum(['pickup', 'delivery']),
    zone: slug.nullable(),
    slot: z.int().min(0).nullable(),
    postcode: personal(text(12)).nullable(),
    coupon: text(40).nullable(),
    address: personal(text(300)).nullable(),
    phone: personal(text(40)).nullable(),
    note: personal(text(2000)).nullable(),
    company: personal(text(200)).nullable(),
    taxId: personal(text(60)).nullable(),
  })
  .partial();

/** Digits of any script, with the spaces, dashes, brackets and invisible marks that a pasted number brings. */
const isPhone = (typed: string) => /^\+?\p{Nd}{6,17}$/u.test(typed.replaceAll(/[\s\p{Cf}\p{Pd}()./]/gu, ''));

export const choose = localTool({
  name: 'cart.choose',
  input: Choices.extend({ customer: z.string() }),
  output: nothing,
  async run({ customer, ...choices }, context) {
    const { db, now } = context;
    if (choices.phone && !isPhone(choices.phone)) throw refusal('phone_invalid');
    if (choices.postcode && !zoneAt(choices.postcode, await readSettings(db))) throw refusal('outside_zones');
    const cart = await lockCart(db, customer);
    // A postcode takes the place of a zone that was picked by name.
    const changes = {
      ...(choices.postcode && { zone: null }),
      ...choices,
      phone: choices.phone && latinDigits(choices.phone),
      coupon: choices.coupon && latinDigits(choices.coupon).toUpperCase(),
    };
    const verdict = changes.coupon ? await judgeCoupon(db, { code: changes.coupon, customer, now }) : undefined;
    if (typeof verdict === 'string') throw refusal(verdict);
    for (const field of personalFields) changes[field] = await conceal(context, customer, changes[field]);
    const { address, postcode, phone, company, taxId } = choices;
    await indexPersonal(context, customer, { details: [address, postcode, phone, company, taxId] });
    await saveCart(context, cart, changes);
    return null;
  },
});
