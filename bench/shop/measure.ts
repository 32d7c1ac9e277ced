import { createDice } from '../chaos/dice.ts';
import { catalogue, pageSize, type Side } from './side.ts';

const atOnce = 16;

export const measures = ['purchases', 'pages'] as const;
export type Measure = (typeof measures)[number];

/** Returns a function that runs one round on a side, and gives the number finished per second. */
export function timerOf(side: Side, seed: number) {
  const dice = createDice(seed, 'shoppers');
  let bought = 0;

  const work: Record<Measure, () => Promise<void>> = {
    async purchases() {
      const first = dice.between(0, catalogue.products - 1);
      await side.purchase([first, (first + dice.between(1, catalogue.products - 1)) % catalogue.products]);
      bought++;
    },
    pages: () => side.page(dice.between(0, catalogue.products / pageSize - 1)),
  };

  // What is under way at the deadline is finished, background work included, and both it and its time count.
  return async (measure: Measure, milliseconds: number) => {
    const began = performance.now();
    let finished = 0;
    const keepGoing = async () => {
      for (; performance.now() - began < milliseconds; finished++) await work[measure]();
    };
    await Promise.all(Array.from({ length: atOnce }, keepGoing));
    await side.settle();
    const perSecond = (finished * 1000) / (performance.now() - began);
    await side.verify(bought);
    return perSecond;
  };
}
