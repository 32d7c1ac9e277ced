import { setTimeout as pause } from 'node:timers/promises';
import { getTableName } from 'drizzle-orm';
import {
  bigint,
  boolean,
  type ExtraConfigColumn,
  index,
  integer,
  type PgColumn,
  type PgTable,
  text,
} from 'drizzle-orm/pg-core';
import { time } from '../database/columns.ts';
import { sqlOf } from '../database/connect.ts';
import { isOutage } from '../database/outage.ts';
import { repeat } from '../repeat.ts';
import { Unavailable } from '../runtime/index.ts';
import type { Shop } from './shop.ts';

const leaseMs = 4000;
const mostAtOnce = 20;
const mostBulkAtOnce = 8;
const mostFailures = 5;

/** The columns of a queue whose rows are handled in order within a lane, and side by side across lanes. */
export const laneColumns = () => ({
  id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
  lane: text().notNull(),
  /** A bulk row waits for the other rows of its lane and has slots of its own, so it holds none of them up. */
  bulk: boolean().notNull().default(false),
  dueAt: time('due_at').notNull(),
  failures: integer().notNull().default(0),
});

export const laneIndexes = (name: string, { id, lane, bulk }: Record<'id' | 'lane' | 'bulk', ExtraConfigColumn>) => [
  index(`${name}_lane`).on(lane, bulk, id),
  index(`${name}_turn`).on(bulk, id),
];

type Claimed<Row> = Row & { id: string; lane: string; bulk: boolean; failures: number };

/**
 * Hands each row to `handle` and then deletes it; a crash in between repeats it. A row is tried for as long as the
 * other side is `Unavailable`, but after a few other errors it is dropped, so that it cannot block its lane.
 */
export function workLanes<Row>(
  { db, now, log, runtime }: Shop,
  table: PgTable & { dueAt: PgColumn },
  handle: (row: Claimed<Row>) => Promise<void>,
  paused?: () => Promise<boolean>,
) {
  const sql = sqlOf(db);
  const queue = getTableName(table);
  const running = new Map<string, { lane: string; bulk: boolean; done: Promise<void> }>();
  const report = (err: unknown) => log.error({ err, queue }, 'A queue could not be worked');
  let renewedAt = 0;

  async function settle(row: Claimed<Row>) {
    try {
      await handle(row);
    } catch (err) {
      const again = err instanceof Unavailable || isOutage(err) || row.failures + 1 < mostFailures;
      log[again ? 'warn' : 'error']({ err, queue, id: row.id }, again ? 'It will be tried again' : 'It was given up');
      const dueAt = now() + Math.min(30_000, 500 * 2 ** row.failures);
      if (again)
        return void (await sql`update ${sql(queue)} set due_at = ${dueAt}, failures = failures + 1 where id = ${row.id}`);
    }
    await sql`delete from ${sql(queue)} where id = ${row.id}`;
  }

  async function claim() {
    if (await paused?.()) return;
    const mine = [...running.keys()];
    if (mine.length > 0 && now() - renewedAt > leaseMs / 4) {
      renewedAt = now();
      await sql`update ${sql(queue)} set due_at = greatest(due_at, ${now() + leaseMs}) where id = any(${mine}::bigint[])`;
    }
    const bulkRunning = [...running.values()].filter(({ bulk }) => bulk).length;
    // The next row to end wakes it again.
    if (running.size >= mostAtOnce && bulkRunning === 0) return worker.wake(leaseMs / 4);
    // Naming the busy lanes spares a look at the head of its lane for each row that waits in one.
    const busy = [...running.values()].flatMap(({ lane, bulk }) => (bulk ? [] : lane));
    // `offset 0` has rows looked at oldest first, and only until there are enough. Otherwise each claim looks at them all.
    const due = (bulk: boolean, free: number) => sql`array(
      select id from (
        select id, lane, bulk from ${sql(queue)}
        where bulk = ${bulk} and due_at <= ${now()} and id <> all((select ${mine}::bigint[])::bigint[]) and lane <> all((select ${busy}::text[])::text[])
        order by id offset 0) q
      where not exists (select from ${sql(queue)} where lane = q.lane and (bulk, id) < (q.bulk, q.id) offset 0)
      limit ${free})`;
    const rows = await sql<Claimed<Row>[]>`
      update ${sql(queue)} set due_at = ${now() + leaseMs}
      where id = any(array(
        select id from ${sql(queue)}
        where id = any(${due(false, mostAtOnce - running.size + bulkRunning)} || ${due(true, mostBulkAtOnce - bulkRunning)})
          and due_at <= ${now()}
        for update skip locked))
      returning *`;
    for (const row of rows) {
      const done = settle(row).catch(report);
      running.set(row.id, { lane: row.lane, bulk: row.bulk, done });
      done.then(() => running.delete(row.id) && worker.wake());
    }
    if (running.size > 0) worker.wake(leaseMs / 4);
  }

  const worker = repeat(claim, 60_000, report);
  const unwatch = runtime.watch(table.dueAt, worker.wake);
  const unsubscribe = runtime.subscribe((news) => news.queued === queue && worker.wake());
  return {
    wake: () => worker.wake(),
    async stop() {
      unwatch();
      unsubscribe();
      await worker.stop();
      // What is still under way after a while is left to its lease.
      const underWay = [...running.values()].map(({ done }) => done);
      await Promise.race([Promise.all(underWay), pause(leaseMs, undefined, { ref: false })]);
    },
  };
}
