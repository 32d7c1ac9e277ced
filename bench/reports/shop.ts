import { fail } from 'node:assert';
import { setTimeout as pause } from 'node:timers/promises';
import { addDays } from '@tillroll/shared';
import { median } from '../benchmark.ts';
import { type Client, signIn } from '../chaos/client.ts';
import { placeOrder } from '../large-shop/buy.ts';
import type { LargeShop } from '../large-shop/index.ts';
import { percentile, timed } from '../measure.ts';
import type { Part } from './part.ts';

type Report = { id: string; status: string; size: number };

async function medianOf(rounds: number, work: () => Promise<unknown>) {
  const times = [];
  for (let round = 0; round < rounds; round++) times.push(await timed(work));
  return Math.round(median(times));
}

async function makeReport({ send }: Client, asked: object, pollMs: number) {
  let report = await send<Report>('POST', '/staff/reports', asked);
  while (report.status === 'making') {
    await pause(pollMs);
    report = await send<Report>('GET', `/staff/reports/${report.id}`);
  }
  if (report.status !== 'ready') throw new Error(`A report failed: ${JSON.stringify(report)}`);
}

/** From the request until the PDF is stored. The first one counts, which also starts the worker, as pdfmake's time does. */
export const year: Part = async ({ baseline, largeShop }) => {
  const { pdfmake, rows } = await baseline();
  const { owner, orders, products, year: period } = await largeShop();
  const ms = Math.round(await timed(() => makeReport(owner, { kind: 'sales', ...period }, 20)));

  const dashboard = (from: string, best: number) =>
    owner.send<{ figures: { value: number }[] }>(
      'GET',
      `/staff/dashboard?from=${from}&to=${period.to}&products=${best}`,
    );
  const counted = (await dashboard(period.from, 0)).figures[1]?.value;
  if (counted !== orders) throw new Error(`The year has ${counted} of ${orders} orders.`);
  const screens = {
    figuresMs: await medianOf(5, () => dashboard(period.from, 0)),
    weekMs: await medianOf(5, () => dashboard(addDays(period.to, -6), 10)),
    yearMs: await medianOf(5, () => dashboard(period.from, 10)),
  };
  return {
    row: { orders, products, ms, pdfmakeMs: pdfmake.ms, ...screens },
    text:
      `sales of ${orders} orders and ${products} products in ${ms} ms (target ${pdfmake.ms}, pdfmake's for ${rows} rows). ` +
      `The dashboard has the year's figures in ${screens.figuresMs} ms, and its best products in ${screens.yearMs}, or a week's in ${screens.weekMs}`,
    met: ms <= pdfmake.ms,
  };
};

/** Times one cash order after another: into the cart, and placed. Each is then cancelled, which frees its stock. */
async function buyerIn({ origin, sandbox }: LargeShop) {
  // One person who ordered this fast would be over their rate.
  const people = Array.from({ length: 20 }, (_, n) =>
    sandbox.telegram.user({ id: 7_600_000_000 + n, first_name: 'Guest' }),
  );
  const buyers = await Promise.all(people.map((person) => signIn(origin, person)));
  return async (count: number) => {
    const times = [];
    for (let round = 0; round < count; round++) {
      const buyer = buyers.shift() ?? fail('No buyer is free');
      const started = performance.now();
      const id = await placeOrder(buyer, 1);
      times.push(performance.now() - started);
      await buyer.step(id, 'cancel');
      buyers.push(buyer);
      await pause(20);
    }
    return times;
  };
}

const spreadOf = (times: number[]) => ({
  median: median(times),
  p95: percentile(times, 0.95),
});

/** Idle and busy spells take turns. A busy one lasts as long as a month's ledger takes, from the query to the stored PDF. */
export const checkout: Part = async ({ quick, largeShop }) => {
  const shop = await largeShop();
  const buy = await buyerIn(shop);
  const ledger = { kind: 'ledger', from: addDays(shop.year.to, -29), to: shop.year.to };
  const times: Record<'idle' | 'busy', number[]> = { idle: [], busy: [] };
  await buy(30);
  for (let round = 0; round < (quick ? 2 : 5); round++) {
    times.idle.push(...(await buy(quick ? 30 : 100)));
    let making = true;
    const buying = async () => {
      while (making) times.busy.push(...(await buy(1)));
    };
    await Promise.all([makeReport(shop.owner, ledger, 200).finally(() => (making = false)), buying()]);
  }
  const [idle, busy] = [spreadOf(times.idle), spreadOf(times.busy)];
  const [ratio, tailRatio] = [busy.median / idle.median, busy.p95 / idle.p95];
  return {
    row: { idle, busy, ratio, tailRatio, orders: times.busy.length },
    text:
      `${busy.median.toFixed(1)} ms while a ledger is made, against ${idle.median.toFixed(1)} idle: ` +
      `${ratio.toFixed(2)} times at the median and ${tailRatio.toFixed(2)} at the 95th percentile (target 2)`,
    met: ratio <= 2 && tailRatio <= 2,
  };
};
