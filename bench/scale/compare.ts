import { median } from '../benchmark.ts';
import { percentile, timed } from '../measure.ts';
import type { Probe } from './probe.ts';

export const targets = { screen: 3, search: 10 };

export type Row = ReturnType<Pair['row']>;
type Pair = ReturnType<typeof pairUp>[number];

/** The same probes in the small shop and in the large one. */
export function pairUp([small = [], large = []]: Probe[][]) {
  return small.map(({ name, isSearch }, index) => {
    const sides = [small[index], large[index]].map((probe) => ({ probe, times: [] as number[] }));
    let problem: string | undefined;
    return {
      /** Whichever shop goes second finds this process warm, so they take turns at that. */
      async run(round: number) {
        for (const { probe, times } of round % 2 ? sides.toReversed() : sides) {
          if (problem || !probe) return;
          const ms = await timed(() => probe.run().catch((error) => (problem = String(error))));
          if (round >= 0) times.push(ms);
        }
      },
      row() {
        const [smallMs = 0, largeMs = 0] = sides.map(({ times }) => median(times));
        const [smallP99 = 0, largeP99 = 0] = sides.map(({ times }) => percentile(times, 0.99));
        const [ratio, target] = [largeP99 / smallP99, isSearch ? targets.search : targets.screen];
        const samples = sides[0]?.times.length;
        return {
          name,
          samples,
          smallMs,
          largeMs,
          smallP99,
          largeP99,
          ratio,
          target,
          problem,
          met: !problem && ratio <= target,
        };
      },
    };
  });
}

/** Rounds of every pair in turn. The `warmUp` ones are not counted. */
export async function runRounds(pairs: Pair[], { rounds, warmUp }: { rounds: number; warmUp: number }) {
  for (let round = -warmUp; round < rounds; round++) for (const pair of pairs) await pair.run(round);
}

export function tableOf(rows: Row[]) {
  const line = (cells: string[], rest: string) => `${cells.map((cell) => cell.padStart(10)).join('')}  ${rest}`;
  return [
    line(['small p50', 'large p50', 'small p99', 'large p99', 'ratio'], 'in ms, the worst first'),
    ...rows
      .toSorted((a, b) => Number(a.met) - Number(b.met) || b.ratio / b.target - a.ratio / a.target)
      .map(({ name, smallMs, largeMs, smallP99, largeP99, ratio, target, problem, met }) =>
        line(
          [smallMs, largeMs, smallP99, largeP99, ratio].map((value) => value.toFixed(1)),
          met ? name : `${name}: ${problem ?? `over ${target}`}`,
        ),
      ),
  ];
}
