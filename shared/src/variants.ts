/** As much of a variant as it takes to choose between them. `available` is null where stock is not counted. */
interface Choosable {
  values: string[];
  price: number;
  available: number | null;
}

/** Stock is worth a mention to buyers from here down. */
export const fewUnits = 5;

export const inStock = ({ available }: Choosable) => available !== 0;

/** The variants that can be bought, or all of them if none can. */
export function offered<Variant extends Choosable>(variants: Variant[]) {
  const stocked = variants.filter(inStock);
  return stocked.length > 0 ? stocked : variants;
}

/** The lowest price of what can be bought, and whether anything costs more. Nothing if all is sold out. */
export function lowestPrice(variants: Choosable[]) {
  const prices = variants.filter(inStock).map(({ price }) => price);
  return prices.length > 0 ? { price: Math.min(...prices), varies: new Set(prices).size > 1 } : undefined;
}

/** For each value of an option, the variant with that value which keeps the most of the current one's others. */
export function alternatives<Variant extends Choosable>(variants: Variant[], current: Variant, option: number) {
  const likeness = (variant: Variant) =>
    variant.values.filter((value, at) => value === current.values[at]).length + (inStock(variant) ? 0.5 : 0);
  const best = new Map<string, Variant>();
  for (const variant of variants) {
    const value = variant.values[option] ?? '';
    const rival = best.get(value);
    if (!rival || likeness(variant) > likeness(rival)) best.set(value, variant);
  }
  return best;
}
