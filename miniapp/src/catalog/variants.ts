import type { Product, Variant } from '../api/types.ts';

export const inStock = ({ available }: Variant) => available !== 0;

/** The variants that can be bought, or all of them if none can. */
export function offered(variants: Variant[]) {
  const stocked = variants.filter(inStock);
  return stocked.length > 0 ? stocked : variants;
}

/** The variant with this value for an option that keeps the most of the current one's other values. */
export function switchTo({ variants }: Product, current: Variant, option: number, value: string) {
  const likeness = (variant: Variant) =>
    variant.values.filter((other, index) => other === current.values[index]).length + (inStock(variant) ? 0.5 : 0);
  return (
    variants.filter(({ values }) => values[option] === value).sort((a, b) => likeness(b) - likeness(a))[0] ?? current
  );
}
