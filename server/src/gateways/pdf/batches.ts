import { setImmediate } from 'node:timers/promises';
import { deserialize, serialize } from 'node:v8';
import type { Cell, Table } from './report.ts';

const rowsInBatch = 500;

export type PackedTable = Omit<Table, 'rows'> & { batches: Uint8Array[]; count: number };

/** Handing a worker 100,000 rows at once would hold up every request, so they are packed a few at a time. */
export async function pack({ rows, ...table }: Table, signal?: AbortSignal): Promise<PackedTable> {
  const batches: Uint8Array[] = [];
  for (let start = 0; start < rows.length; start += rowsInBatch) {
    batches.push(serialize(rows.slice(start, start + rowsInBatch)));
    await setImmediate(undefined, { signal });
  }
  return { ...table, batches, count: rows.length };
}

export function* rowsOf({ batches }: PackedTable): Generator<Cell[]> {
  for (const batch of batches) yield* deserialize(batch);
}
