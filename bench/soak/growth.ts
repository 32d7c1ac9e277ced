import { median } from '../benchmark.ts';
import { control } from './load.ts';

export interface Spell {
  liveMb: number;
  residentMb: number;
  cpuMsPerVisit: number;
  /** Each step's times. */
  times: Map<string, number[]>;
}

/** What still counts as no growth: noise, and for resident memory the allocator's own slack. */
const allowed = { live: 1.05, resident: 1.2, time: 1.25 };

const timeOf = (spells: Spell[], step: string) => median(spells.flatMap(({ times }) => times.get(step) ?? []));

/** The last third of the spells against the middle third. In the first, code is compiled and caches fill. */
export function growthOf(spells: Spell[]) {
  const third = spells.length / 3;
  const [earlier, later] = [spells.slice(third, 2 * third), spells.slice(2 * third)];
  function row(name: string, read: (spells: Spell[]) => number, most: number, excuse = 1) {
    const [before, after] = [read(earlier), read(later)];
    const growth = after / before / excuse;
    return { name, before, after, growth, most, met: growth <= most };
  }
  const typical = (field: Exclude<keyof Spell, 'times'>) => (some: Spell[]) => median(some.map((one) => one[field]));
  // Other work on the machine slows the control too. What slows only the server shows in its CPU time.
  const machine = Math.max(1, timeOf(later, control) / timeOf(earlier, control));
  const steps = new Set(spells.flatMap(({ times }) => [...times.keys()]));
  return [
    row('memory in use after a collection, MB', typical('liveMb'), allowed.live),
    row('resident memory, MB', typical('residentMb'), allowed.resident),
    row("server's CPU time for a visit, ms", typical('cpuMsPerVisit'), allowed.time),
    ...[...steps].map((step) => row(`${step}, ms`, (some) => timeOf(some, step), allowed.time, machine)),
  ];
}
