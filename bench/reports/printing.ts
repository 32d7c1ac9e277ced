import { installPeers } from '../benchmark.ts';
import type { Baseline, Part } from './part.ts';
import { type Cost, medianCost, printLedger } from './sides.ts';

const told = ({ ms, megabytes }: Cost) => `${ms} ms and ${megabytes} MB`;

/** The sides take turns, so that a busy moment of the machine falls on both. */
export async function measureBaseline(quick: boolean): Promise<Baseline> {
  installPeers();
  const rows = 10_000;
  const ours: Cost[] = [];
  const theirs: Cost[] = [];
  for (let round = 0; round < (quick ? 1 : 5); round++) {
    ours.push(await printLedger('tillroll', rows));
    theirs.push(await printLedger('pdfmake', rows));
  }
  return { rows, tillroll: medianCost(ours), pdfmake: medianCost(theirs) };
}

export const ledger: Part = async ({ baseline }) => {
  const { rows, tillroll, pdfmake } = await baseline();
  const [speed, memory] = [pdfmake.ms / tillroll.ms, tillroll.megabytes / pdfmake.megabytes];
  return {
    row: { rows, tillroll, pdfmake, speed, memory },
    text:
      `${rows} rows in ${told(tillroll)}, against pdfmake's ${told(pdfmake)}: ` +
      `${speed.toFixed(1)} times the speed (target 3) and ${memory.toFixed(2)} of the memory (target 0.5)`,
    met: speed >= 3 && memory <= 0.5,
  };
};

/** Compares the time that a row adds early and late, since the time to start would hide a worse than linear growth. */
export const long: Part = async ({ quick }) => {
  const rows = quick ? 30_000 : 100_000;
  const none = await printLedger('tillroll', 0);
  const third = await printLedger('tillroll', Math.round(rows / 3));
  const all = medianCost([await printLedger('tillroll', rows)]);
  const growth = (all.ms - none.ms) / (third.ms - none.ms) / 3;
  return {
    row: { rows, ...all, growth },
    text: `${rows} rows in ${told(all)}: a row takes ${growth.toFixed(2)} times as long as in a third of them (target 1.25)`,
    met: growth <= 1.25,
  };
};
