import { execFileSync } from 'node:child_process';
import { launchChromium } from '../../tests/support/chromium.ts';
import { type Benchmark, describeMachine, median } from '../benchmark.ts';
import { openLargeShop } from '../large-shop/index.ts';
import { verdictOf } from '../measure.ts';
import { cpuSlowdown, type Network, visit } from './visit.ts';

const targets = { coldMs: 2500, warmMs: 1000 };

/** Chromium delays requests and not packets. The second is how Lighthouse allows for that, and has no target. */
const networks: Record<string, Network> = {
  'slow 4G': { latencyMs: 150, downKbps: 1.6 * 1024, upKbps: 750 },
  'with a handshake for every request': { latencyMs: 150 * 3.75, downKbps: 1.6 * 1024 * 0.9, upKbps: 750 * 0.9 },
};

const storefront: Benchmark = async ({ quick }) => {
  execFileSync('pnpm', ['--filter', '@tillroll/miniapp', 'run', 'build'], { cwd: import.meta.dirname, stdio: 'pipe' });
  await using shop = await openLargeShop({ products: 200, orders: 0 });
  await using browser = await launchChromium();
  let lastId = 7_600_000_000;

  /** Somebody's first visit, and their second. */
  async function visitTwice(network: Network) {
    await using context = await browser.newContext({ viewport: { width: 360, height: 780 }, isMobile: true });
    const person = shop.sandbox.telegram.user({ id: ++lastId, first_name: 'Guest', language_code: 'en' });
    const cold = await visit(context, shop.origin, person, network);
    return { cold, warm: await visit(context, shop.origin, person, network) };
  }

  const rows = [];
  for (const [name, network] of Object.entries(networks)) {
    // The first is not counted: a server that has just started loads code for it.
    if (rows.length === 0) await visitTwice(network);
    const visits: Awaited<ReturnType<typeof visitTwice>>[] = [];
    for (let round = 0; round < (quick ? 1 : 7); round++) visits.push(await visitTwice(network));
    const typical = (kind: 'cold' | 'warm', what: 'ms' | 'kilobytes') =>
      Math.round(median(visits.map((one) => one[kind][what])));
    const sizes = { coldKb: typical('cold', 'kilobytes'), warmKb: typical('warm', 'kilobytes') };
    rows.push({ name, coldMs: typical('cold', 'ms'), warmMs: typical('warm', 'ms'), ...sizes });
  }

  const [judged] = rows;
  const met = judged !== undefined && judged.coldMs <= targets.coldMs && judged.warmMs <= targets.warmMs;
  const lines = [
    `${describeMachine()}, Chromium ${browser.version()} at a ${cpuSlowdown} times slower CPU`,
    ...rows.map(
      ({ name, coldMs, warmMs, coldKb, warmKb }) =>
        `${name}: products in ${coldMs} ms cold (${coldKb} kB) and ${warmMs} ms warm (${warmKb} kB)`,
    ),
    `Target on slow 4G, ${targets.coldMs} ms cold and ${targets.warmMs} ms warm: ${verdictOf(met)}`,
  ];
  return { rows, text: lines.join('\n'), failed: !met };
};

export default storefront;
