import { SetupError } from '../../server/src/setup-error.ts';
import { withDatabaseName } from '../../tests/support/scratch-cluster.ts';
import { type Benchmark, describeMachine, describePostgres, installPeers, median } from '../benchmark.ts';
import { openLargeShop } from '../large-shop/index.ts';
import { type Measure, measures, timerOf } from './measure.ts';
import { catalogue, type Side } from './side.ts';
import { openTillroll } from './tillroll.ts';
import { openVendure } from './vendure.ts';

const SIDES = ['tillroll', 'vendure'];
const TARGETS: Record<Measure, number> = { purchases: 10, pages: 5 };

const FULL = { warmUpMs: [2000, 15_000], roundMs: 5000, rounds: 5 };
const QUICK = { warmUpMs: [1000, 3000], roundMs: 1500, rounds: 3 };

const shop: Benchmark = async ({ quick, only = SIDES, seed }) => {
  if (only.some((name) => !SIDES.includes(name))) throw new SetupError(`--only takes some of: ${SIDES.join(',')}`);
  await using stack = new AsyncDisposableStack();
  const ours = stack.use(await openLargeShop({ products: catalogue.products, orders: 0 }));
  const sides: Side[] = only.includes('tillroll') ? [await openTillroll(ours)] : [];
  if (only.includes('vendure')) {
    installPeers();
    await ours.sql`create database vendure`;
    sides.push(stack.use(await openVendure(withDatabaseName(ours.env.DATABASE_URL, 'vendure'))));
  }

  const { warmUpMs, roundMs, rounds } = quick ? QUICK : FULL;
  const timers = sides.map((side) => ({ side: side.name, time: timerOf(side, seed) }));
  const turns = measures.flatMap((measure) => timers.map((timer) => ({ ...timer, measure, samples: [] as number[] })));
  console.error('Warming up');
  for (const ms of warmUpMs) {
    for (const { time, measure } of turns) await time(measure, ms);
    // What autovacuum does within a minute: until then, the plans are those for empty tables.
    for (const { sql } of sides) await sql`vacuum analyze`;
  }
  for (let round = 1; round <= rounds; round++) {
    console.error(`Round ${round} of ${rounds}`);
    // The order alternates, so that no side always follows the same neighbour.
    for (const { time, measure, samples } of round % 2 ? turns : turns.toReversed())
      samples.push(await time(measure, roundMs));
  }

  const rows = turns.map(({ side, measure, samples }) => ({
    ...{ side, measure, perSecond: Number(median(samples).toFixed(1)) },
    range: [Math.min(...samples), Math.max(...samples)].map(Math.round),
  }));
  const lines = measures.map((measure) => {
    const own = rows.filter((row) => row.measure === measure);
    const figures = own.map(({ side, perSecond, range }) => `${side} ${perSecond} (${range.join('–')})`).join(', ');
    const ratio = own[0] && own[1] && own[0].perSecond / own[1].perSecond;
    return `${measure} a second: ${figures}${ratio ? `. ${ratio.toFixed(1)} times (target ${TARGETS[measure]})` : ''}`;
  });
  const notes = [
    `Median and range of ${rounds} interleaved rounds.`,
    describeMachine(),
    await describePostgres(ours.sql),
  ];
  return { rows, text: [...lines, '', ...notes].join('\n') };
};
export default shop;
