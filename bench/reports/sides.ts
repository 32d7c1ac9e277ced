import { execFile } from 'node:child_process';
import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { median, peersFolder } from '../benchmark.ts';

const run = promisify(execFile);
const sides = { tillroll: join(import.meta.dirname, 'tillroll.ts'), pdfmake: join(peersFolder, 'pdfmake.ts') };

export type Cost = { ms: number; megabytes: number };

/** Prints a ledger in a process of its own, and checks that every row is in the file. Memory is that process's peak. */
export async function printLedger(side: keyof typeof sides, rows: number): Promise<Cost> {
  await using folder = await mkdtempDisposable(join(tmpdir(), 'tillroll-bench-'));
  const file = join(folder.path, 'ledger.pdf');
  const { stdout } = await run(process.execPath, [
    join(import.meta.dirname, 'worker.ts'),
    sides[side],
    String(rows),
    file,
  ]);
  const { stdout: text } = await run('pdftotext', ['-raw', file, '-'], { maxBuffer: 2 ** 28 });
  const found = new Set(text.match(/R-\d{6}/g)).size;
  if (found !== rows) throw new Error(`${side} printed ${found} of ${rows} rows.`);
  return JSON.parse(stdout);
}

export const medianCost = (costs: Cost[]): Cost => ({
  ms: Math.round(median(costs.map(({ ms }) => ms))),
  megabytes: Math.round(median(costs.map(({ megabytes }) => megabytes))),
});
