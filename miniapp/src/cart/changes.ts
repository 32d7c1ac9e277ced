import type { Cart, CartLine, CartPart, Choices, Product, Variant } from '../api/types.ts';

/** A line with its new quantity, or choices for checkout. */
export type Change = { line: CartLine; currency: string } | { choices: Choices };

export const mostUnits = 999;

export const isDigital = ({ currency }: { currency: string }) => currency === 'XTR';

/** A variant with other extras is another line. */
export const keyOf = ({ variant, extras }: Pick<CartLine, 'variant' | 'extras'>) =>
  [variant, ...[...extras].sort()].join(' ');

/** The parts that have something in them. Each becomes an order. */
export const partsOf = (cart: Cart): CartPart[] =>
  [cart, cart.digital].flatMap((part) => (part?.lines.length ? part : []));

export const linesOf = (cart: Cart) => partsOf(cart).flatMap(({ lines }) => lines);

export const unitsOf = (lines: CartLine[]) => lines.reduce((sum, { quantity }) => sum + quantity, 0);

/** How many units the cart holds of a line, and may hold, given its other lines of the same variant. */
export function roomFor(cart: Cart, line: CartLine) {
  const sameVariant = linesOf(cart).filter(({ variant }) => variant === line.variant);
  const held = unitsOf(sameVariant.filter((other) => keyOf(other) === keyOf(line)));
  const stock = (line.available ?? Number.POSITIVE_INFINITY) - (unitsOf(sameVariant) - held);
  return { held, most: Math.min(stock, mostUnits) };
}

/** A line to show until the server has priced it. */
export function draftLine(product: Product, variant: Variant, extras: string[] = []): CartLine {
  const chosen = product.extras.flatMap(({ choices }) => choices).filter(({ id }) => extras.includes(id));
  return {
    product: product.id,
    variant: variant.id,
    extras,
    title: product.title,
    detail: [...variant.values, ...chosen.map(({ title }) => title)].join(', ') || null,
    picture: variant.picture ?? product.pictures[0] ?? null,
    available: variant.available,
    problem: null,
    unitPrice: chosen.reduce((sum, { price }) => sum + price, variant.price),
    ...{ quantity: 0, subtotal: 0, discount: 0, taxRate: 0, tax: 0, total: 0 },
  };
}

/** The lines with this one at a new quantity, in its old place. */
export function withQuantity(lines: CartLine[], line: CartLine, wanted: number) {
  const quantity = Math.min(wanted, mostUnits);
  const changed = { ...line, quantity, subtotal: line.unitPrice * quantity };
  const all = lines.some((old) => keyOf(old) === keyOf(line)) ? lines : [...lines, line];
  return all.map((old) => (keyOf(old) === keyOf(line) ? changed : old)).filter((kept) => kept.quantity > 0);
}

function withLine(part: CartPart, line: CartLine): CartPart {
  const lines = withQuantity(part.lines, line, line.quantity);
  return { ...part, lines, subtotal: lines.reduce((sum, { subtotal }) => sum + subtotal, 0) };
}

/** Foresees lines, subtotals and the way of receiving. Discount, tax and total are the server's alone. */
export function applyChange(cart: Cart, change: Change): Cart {
  if ('choices' in change) {
    const { fulfilment = cart.choices.fulfilment, zone = cart.choices.zone } = change.choices;
    const { slot } = change.choices;
    return {
      ...cart,
      ...(slot && { pickupAt: slot, pickupMoved: false }),
      choices: { ...cart.choices, fulfilment, zone },
    };
  }
  if (!isDigital(change)) return { ...cart, ...withLine(cart, change.line), digital: cart.digital };
  const digital = cart.digital ?? { ...cart, lines: [], currency: change.currency, methods: [], problem: null };
  return { ...cart, digital: withLine(digital, change.line) };
}
