import { SetupError } from '../../server/src/setup-error.ts';
import { type Benchmark, describeMachine } from '../benchmark.ts';
import { type LargeShop, openLargeShop } from '../large-shop/index.ts';
import type { Baseline, Part } from './part.ts';
import { ledger, long, measureBaseline } from './printing.ts';
import { checkout, year } from './shop.ts';

const parts: Record<string, Part> = { ledger, long, year, checkout };

const benchmark: Benchmark = async ({ quick, only }) => {
  const names = Object.keys(parts);
  if (only?.some((name) => !names.includes(name))) throw new SetupError(`--only takes some of: ${names.join(',')}`);
  let measured: Promise<Baseline> | undefined;
  const baseline = () => (measured ??= measureBaseline(quick));
  await using undo = new AsyncDisposableStack();
  const size = quick ? { products: 5000, orders: 50_000 } : { products: 100_000, orders: 1_000_000 };
  let opened: Promise<LargeShop> | undefined;
  const largeShop = () => (opened ??= openLargeShop(size).then((shop) => undo.use(shop)));

  const rows = [];
  const lines = [describeMachine()];
  for (const [name, part] of Object.entries(parts)) {
    if (only && !only.includes(name)) continue;
    const { row, text, met } = await part({ quick, baseline, largeShop });
    rows.push({ name, ...row, met });
    lines.push(`${name}: ${text}${met ? '' : ' MISSED'}`);
  }
  return { rows, text: lines.join('\n') };
};

export default benchmark;
