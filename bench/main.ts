import { globSync } from 'node:fs';
import { constants } from 'node:os';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { SetupError } from '../server/src/setup-error.ts';
import type { Benchmark } from './benchmark.ts';

const names = globSync('*/main.ts', { cwd: import.meta.dirname }).map(dirname);
const usage = `Usage: ./run bench NAME [--quick] [--json] [--only a,b]\nNAME is one of: ${names.join(', ')}`;

function readArguments() {
  try {
    return parseArgs({
      allowPositionals: true,
      options: { quick: { type: 'boolean' }, json: { type: 'boolean' }, only: { type: 'string' } },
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
  const benchmark: Benchmark = (await import(`./${name}/main.ts`)).default;
  const { rows, text } = await benchmark({ quick: values.quick ?? false, only: values.only?.split(',') });
  console.log(values.json ? JSON.stringify(rows) : text);
} catch (error) {
  console.error(error instanceof SetupError ? error.message : error);
  process.exitCode = 1;
}
