import type { CartLine } from '../../api/types.ts';
import { keyOf, mostUnits } from '../../cart/changes.ts';

/** The lines with this one at a new quantity, in its old place. */
export function withQuantity(lines: CartLine[], line: CartLine, quantity: number) {
  const all = lines.some((other) => keyOf(other) === keyOf(line)) ? lines : [...lines, line];
  return all
    .map((other) => (keyOf(other) === keyOf(line) ? { ...other, quantity: Math.min(quantity, mostUnits) } : other))
    .filter((other) => other.quantity > 0);
}

export const withMore = (lines: CartLine[], line: CartLine, units: number) =>
  withQuantity(lines, line, units + (lines.find((other) => keyOf(other) === keyOf(line))?.quantity ?? 0));
