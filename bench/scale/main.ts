import { type Benchmark, describeMachine } from '../benchmark.ts';
import { openLargeShop } from '../large-shop/index.ts';
import { verdictOf } from '../measure.ts';
import { commandProbes } from './commands.ts';
import { pairUp, runRounds, tableOf, targets } from './compare.ts';
import { type Furnished, furnish } from './furnish.ts';
import type { Probe } from './probe.ts';
import { purchaseProbes, readProbes } from './requests.ts';
import { tapProbes } from './taps.ts';

const small = { products: 200, orders: 2000 };

const scale: Benchmark = async ({ quick }) => {
  const large = quick ? { products: 5000, orders: 20_000 } : { products: 100_000, orders: 1_000_000 };
  await using undo = new AsyncDisposableStack();
  const shops = await Promise.all([small, large].map(async (size) => furnish(undo.use(await openLargeShop(size)))));
  const inBoth = async (probesOf: (shop: Furnished) => Promise<Probe[]>) =>
    pairUp(await Promise.all(shops.map(probesOf)));

  const [reads, taps, purchase, commands] = [
    await inBoth(readProbes),
    await inBoth(tapProbes),
    await inBoth(purchaseProbes),
    await inBoth(commandProbes),
  ];
  // PostgreSQL changes a statement's plan after its fifth run on a connection.
  const rounds = { rounds: quick ? 10 : 100, warmUp: quick ? 2 : 6 };
  await runRounds([...reads, ...taps], rounds);
  // Two pauses of the machine decide a p99 of 100, so whatever looks over its target gets more samples on both sides.
  const isOver = (pair: (typeof reads)[number]) => !pair.row().met;
  const doubted = [...reads.filter(isOver), ...taps.filter(isOver)];
  const more = { rounds: rounds.rounds * 2, warmUp: 0 };
  await runRounds(doubted, more);
  // Their tickets fill the owner's chat, where a tap would then wait for Telegram's pace.
  await runRounds(purchase, rounds);
  if (purchase.some(isOver)) await runRounds(purchase, more);
  await runRounds(commands, { rounds: quick ? 1 : 2, warmUp: 0 });

  const rows = [...reads, ...taps, ...purchase, ...commands].map((pair) => pair.row());
  const within = rows.filter(({ met }) => met).length;
  const met = within === rows.length;
  const lines = [
    describeMachine(),
    `${large.products} products and ${large.orders} orders, against ${small.products} and ${small.orders}`,
    ...tableOf(rows),
    `Target, p99 within ${targets.screen} times and search within ${targets.search}: ${verdictOf(met)} (${within} of ${rows.length})`,
  ];
  return { rows, text: lines.join('\n'), failed: !met };
};

export default scale;
