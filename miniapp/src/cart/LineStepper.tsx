import type { CartLine } from '../api/types.ts';
import { Stepper } from '../ui/Button.tsx';
import { useCart, useSetLine } from './cart.ts';
import { roomFor } from './changes.ts';

export function LineStepper({ line, currency }: { line: CartLine; currency: string }) {
  const { held, most } = roomFor(useCart(), line);
  const setLine = useSetLine();
  // One tap takes away all that is no longer in stock.
  const change = (quantity: number) =>
    setLine({ line: { ...line, quantity: Math.max(0, Math.min(quantity, most)) }, currency });
  return <Stepper name={line.title} value={held} max={most} onChange={change} />;
}
