export function sum(amounts: readonly number[]) {
  return amounts.reduce((total, amount) => total + amount, 0);
}

/** Refuses what would make the arithmetic inexact: fractions, negatives and numbers past 2^53. */
export function whole(value: number, name: string) {
  if (Number.isSafeInteger(value) && value >= 0) return value;
  throw new RangeError(`${name} must be a whole number from 0 to ${Number.MAX_SAFE_INTEGER}, but is ${value}`);
}

/** `amount * part / of`, rounded half up. No part is nothing, even of nothing. */
export function portion(amount: number, part: number, of: number) {
  if (part === 0) return 0;
  return Number((2n * BigInt(amount) * BigInt(part) + BigInt(of)) / (2n * BigInt(of)));
}

/**
 * Splits `amount` over `items` in proportion to their weights, and returns a look-up of each item's share.
 * Units left by rounding down go to the largest remainders, earlier items first, so the shares add up exactly,
 * and none passes its weight unless `amount` passes all the weights together.
 */
export function spread<Item>(amount: number, items: readonly Item[], weightOf: (item: Item) => number) {
  const weights = BigInt(sum(items.map(weightOf)) || 1);
  const floors = items.map((item) => {
    const scaled = BigInt(amount) * BigInt(weightOf(item));
    return { item, share: Number(scaled / weights), remainder: Number(scaled % weights) };
  });
  const left = amount - sum(floors.map(({ share }) => share));
  floors.sort((a, b) => b.remainder - a.remainder);
  const shares = new Map(floors.map(({ item, share }, rank) => [item, rank < left ? share + 1 : share]));
  return (item: Item) => shares.get(item) ?? 0;
}
