import { globSync } from 'node:fs';
import { constants } from 'node:os';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { SetupError } from '../server/src/setup-error.ts';
import type { Benchmark } from './benchmark.ts';

const names = globSync('*/main.ts', { cwd: import.meta.dirname }).map(dirname);
const usage = `Usage: ./run bench NAME [--quick] [--json] [--only a,b] [--seed N] [--minutes N]\nNAME is one of: ${names.join(', ')}`;

function readArguments() {
  try {
    return parseArgs({
      allowPositionals: true,
      options: {
        quick: { type: 'boolean' },
        json: { type: 'boolean' },
        only: { type: 'string' },
        seed: { type: 'string', default: '1' },
        minutes: { type: 'string' },
      },
    });
  } catch (error) {
    throw new SetupError(`${error instanceof Error ? error.message : error}\n${usage}`);
  }
}

// A signal's default action would skip the exit handlers that stop a benchmark's servers.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
}

try {
  const { values, positionals } = readArguments();
  const name = positionals.join(' ');
  if (!names.includes(name)) throw new SetupError(usage);
  if (!/^\d{1,15}$/.test(values.seed)) throw new SetupError('--seed takes a whole number.');
  if (!/^[1-9]\d{0,3}$/.test(values.minutes ?? '1')) throw new SetupError('--minutes takes a whole number from 1.');
  const benchmark: Benchmark = (await import(`./${name}/main.ts`)).default;
  const { rows, text, failed } = await benchmark({
    quick: values.quick ?? false,
    only: values.only?.split(','),
    seed: Number(values.seed),
    minutes: values.minutes === undefined ? undefined : Number(values.minutes),
  });
  console.log(values.json ? JSON.stringify(rows) : text);
  if (failed) process.exitCode = 1;
} catch (error) {
  console.error(error instanceof SetupError ? error.message : error);
  process.exitCode = 1;
}
