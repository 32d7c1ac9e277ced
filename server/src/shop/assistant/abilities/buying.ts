import { formatMoney, shorten } from '@tillroll/shared';
import { z } from 'zod';
import { throwIfStopped } from '../../../runtime/index.ts';
import { Choices, choose, setItem } from '../../carts/tools.ts';
import { type CartView, viewCart } from '../../carts/view.ts';
import { listProducts } from '../../catalog/queries.ts';
import { text } from '../../fields.ts';
import { orderSession } from '../../payments/bills.ts';
import { Method } from '../../payments/method.ts';
import { refusal } from '../../refusal.ts';
import { isOpen } from '../../schedule/hours.ts';
import { freeSlots } from '../../schedule/slots.ts';
import { ability, type Caller, LocalTime, localTime } from './ability.ts';

const most = { products: 8, variants: 20, description: 300, slots: 60 };

const viewShop = ability({
  name: 'view_shop',
  description: "The shop's hours, delivery zones and free pickup times. With no times, a pickup is as soon as ready.",
  input: z.object({ from: LocalTime.optional() }),
  async run({ from = '' }, { shop, settings }) {
    const { name, address, contact, hours, pickup, paused, zones } = settings;
    const slots = pickup ? await freeSlots(shop.db, settings, shop.now()) : [];
    return {
      ...{ name, address, contact, pickup, paused, hours: hours ?? 'always open' },
      now: localTime(shop.now(), settings),
      open: isOpen(settings, shop.now()),
      zones: zones.map(({ id, name }) => ({ id, name })),
      pickupTimes: slots
        .map((slot) => localTime(slot, settings))
        .filter((time) => time >= from)
        .slice(0, most.slots),
    };
  },
});

const searchProducts = ability({
  name: 'search_products',
  description: 'Finds products by a word or two of their title, best first. With no words, it lists the first few.',
  input: z.object({ words: text(100).optional() }),
  async run({ words }, { shop, person: { language } }) {
    const { items, next } = await listProducts(shop.db, language, { q: words, limit: most.products });
    const products = items.map(({ id, title, description, currency, extras, variants }) => {
      const money = (amount: number) => formatMoney(amount, currency, language);
      return {
        ...{ product: id, title, description: shorten(description, most.description), digital: currency === 'XTR' },
        variants: variants
          .slice(0, most.variants)
          .map(({ id, values, price, available }) => ({ variant: id, values, price: money(price), available })),
        extras: extras.map(({ choices, ...group }) => ({
          ...group,
          choices: choices.map((choice) => ({ ...choice, price: money(choice.price) })),
        })),
      };
    });
    return { products, more: next !== null };
  },
});

function partOf(part: NonNullable<z.infer<typeof CartView>['digital']>, { person, settings }: Caller) {
  const { lines, total, currency, pickupAt, problem, methods } = part;
  return {
    lines: lines.map(({ variant, title, quantity, extras }) => ({ variant, title, quantity, extras })),
    total: formatMoney(total, currency, person.language),
    pickupAt: pickupAt && localTime(pickupAt, settings),
    problem: problem?.title,
    methods: methods.flatMap(({ method, problem }) => (problem ? [] : method)),
  };
}

const viewOwnCart = ability({
  name: 'view_cart',
  description: "The person's cart, its total and the ways to pay. Digital goods are a second order.",
  input: z.object({}),
  async run(_, caller) {
    const { digital, choices, ...goods } = await viewCart(caller.shop, caller.person);
    const { fulfilment, zone, coupon, address, phone } = choices;
    return {
      ...{ ...partOf(goods, caller), digital: digital && partOf(digital, caller) },
      ...{ fulfilment, zone, coupon, hasAddress: address !== null, hasPhone: phone !== null },
    };
  },
});

const setCartItem = ability({
  name: 'set_cart_item',
  description: "Sets how many of a variant, with these extras' ids, the cart holds. 0 takes it out.",
  input: setItem.input.omit({ customer: true }),
  changes: true,
  run: (item, { shop, person, sender, key }) =>
    shop.runtime.call(setItem, { ...item, customer: person.id }, sender, key),
});

const setCheckout = ability({
  name: 'set_checkout',
  description: 'Chooses pickup or delivery, a zone, address, phone, coupon or note. Give only what is to change.',
  input: Choices.omit({ slot: true }),
  changes: true,
  run: (choices, { shop, person, sender, key }) =>
    shop.runtime.call(choose, { ...choices, customer: person.id }, sender, key),
});

export const placeOrder = ability({
  name: 'place_order',
  description: 'Orders all that the cart holds: its goods, or with `digital` its digital ones.',
  input: z.object({ method: Method, pickupAt: LocalTime.optional(), digital: z.boolean().optional() }),
  changes: true,
  async run({ method, pickupAt, digital }, { shop, person, sender, key, settings }) {
    const cart = await viewCart(shop, person);
    const part = digital ? cart.digital : cart;
    if (!part?.lines.length) throw refusal('cart_empty');
    if (part.problem) return { status: 'refused', ...part.problem };
    const slots = pickupAt ? await freeSlots(shop.db, settings, shop.now()) : [];
    const slot = pickupAt ? slots.find((time) => localTime(time, settings) === pickupAt) : part.pickupAt;
    if (slot === undefined) throw refusal('slot_unavailable');
    const input = {
      ...{ id: key, customer: person.id, method, slot, expectedTotal: part.total },
      fulfilment: digital ? 'digital' : cart.choices.fulfilment,
      items: part.lines.map(({ variant, quantity, extras }) => ({ variant, quantity, extras })),
    };
    return throwIfStopped(await shop.runtime.start({ ...orderSession(key), input }, sender));
  },
});

export const buying = [viewShop, searchProducts, viewOwnCart, setCartItem, setCheckout, placeOrder];
