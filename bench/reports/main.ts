import { SetupError } from '../../server/src/setup-error.ts';
import { type Benchmark, describeMachine } from '../benchmark.ts';
import type { Baseline, Part } from './part.ts';
import { ledger, long, measureBaseline } from './printing.ts';

const parts: Record<string, Part> = { ledger, long };

const benchmark: Benchmark = async ({ quick, only }) => {
  const names = Object.keys(parts);
  if (only?.some((name) => !names.includes(name))) throw new SetupError(`--only takes some of: ${names.join(',')}`);
  let measured: Promise<Baseline> | undefined;
  const baseline = () => (measured ??= measureBaseline(quick));

  const rows = [];
  const lines = [describeMachine()];
  for (const [name, part] of Object.entries(parts)) {
    if (only && !only.includes(name)) continue;
    const { row, text, met } = await part({ quick, baseline });
    rows.push({ name, ...row, met });
    lines.push(`${name}: ${text}${met ? '' : ' MISSED'}`);
  }
  return { rows, text: lines.join('\n') };
};

export default benchmark;
