import { type Column, getColumnTable, sql } from 'drizzle-orm';
import { type Repeater, repeat } from '../repeat.ts';
import type { Db } from './connect.ts';

const lookEveryMs = 1000;

/**
 * Wakes workers when rows fall due, whichever process wrote them. One query a second serves every queue, so an idle
 * shop costs the same however many queues and waiting rows it has.
 */
export function createDueWatch(db: Db, now: () => number, onError: (error: unknown) => void) {
  const watches = new Set<{ dueAt: Column; wake: Repeater['wake'] }>();
  let looking: Repeater | undefined;

  async function look() {
    const watched = [...watches];
    const earliest = watched.map(({ dueAt }) => sql`(select min(${dueAt}) from ${getColumnTable(dueAt)})::float8`);
    const [row] = await db.execute<{ times: (number | null)[] }>(
      sql`select to_json(array[${sql.join(earliest, sql`, `)}]::float8[]) as times`,
    );
    for (const [index, { wake }] of watched.entries()) {
      const inMs = (row?.times[index] ?? Infinity) - now();
      if (inMs < lookEveryMs) wake(inMs);
    }
  }

  return {
    /** Wakes a worker for the earliest time in a column, until the returned function is called. */
    watch(dueAt: Column, wake: Repeater['wake']) {
      const watch = { dueAt, wake };
      watches.add(watch);
      looking ??= repeat(look, lookEveryMs, onError);
      return () => void watches.delete(watch);
    },
    stop: async () => looking?.stop(),
  };
}
