import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';
import { type Benchmark, describeMachine } from '../benchmark.ts';
import { openLargeShop } from '../large-shop/index.ts';
import { verdictOf } from '../measure.ts';
import type { Reading } from './gauge.ts';
import { growthOf, type Spell } from './growth.ts';
import { prepareVisits, type Step } from './load.ts';

/** Half of them order, which keeps the owner's chat within Telegram's one message a second. */
const visitEveryMs = 1250;
const spellCount = 12;

const soak: Benchmark = async ({ quick, minutes = quick ? 1 : 30 }) => {
  const NODE_OPTIONS = `--expose-gc --import=${import.meta.resolve('./gauge.ts')}`;
  await using shop = await openLargeShop({ products: 1000, orders: 0 }, { NODE_OPTIONS });
  const visit = await prepareVisits(shop);
  const readGauge = async (): Promise<Reading> => JSON.parse(await text(connect(join(shop.env.DATA_DIR, 'gauge'))));
  const visitsInSpell = (minutes * 60_000) / spellCount / visitEveryMs;
  const spells: Spell[] = [];
  const failures: string[] = [];

  for (let last = await readGauge(); spells.length < spellCount; ) {
    const times: Spell['times'] = new Map();
    const step: Step = async (name, work) => {
      const started = performance.now();
      const result = await work();
      times.set(name, [...(times.get(name) ?? []), performance.now() - started]);
      return result;
    };
    // A visit starts on time whether or not the last one has ended.
    const visits = Array.from({ length: visitsInSpell }, (_, index) =>
      pause(index * visitEveryMs)
        .then(() => visit(spells.length * visitsInSpell + index, step))
        .catch((error) => failures.push(String(error))),
    );
    await Promise.all([...visits, pause(visitsInSpell * visitEveryMs)]);
    const now = await readGauge();
    const { liveMb, residentMb } = now;
    spells.push({ liveMb, residentMb, cpuMsPerVisit: (now.cpuMs - last.cpuMs) / visitsInSpell, times });
    last = now;
  }

  const rows = growthOf(spells);
  const met = failures.length === 0 && rows.every((row) => row.met);
  const lines = [
    describeMachine(),
    `${spellCount * visitsInSpell} visits in ${minutes} minutes, of which ${failures.length} failed`,
    ...new Set(failures),
    `MB in use after each spell: ${spells.map(({ liveMb }) => liveMb.toFixed(1)).join(', ')}`,
    `MB resident after each spell: ${spells.map(({ residentMb }) => residentMb.toFixed(0)).join(', ')}`,
    ...rows.map(
      ({ name, before, after, growth, most }) =>
        `${name}: ${before.toFixed(1)}, then ${after.toFixed(1)}: ${growth.toFixed(2)} times (at most ${most})`,
    ),
    `Target, no growth in memory or latency: ${verdictOf(met)}`,
  ];
  return { rows, text: lines.join('\n'), failed: !met };
};

export default soak;
