import { drizzle } from 'drizzle-orm/postgres-js';
import type { ReservedSql, Sql } from 'postgres';
import type { Db } from './connect.ts';

/** A transaction in haste met a failure that it cannot place or undo by itself. Nothing of it was kept. */
export class TooHasty extends Error {}

/** The driver calls `handle` whenever a query is awaited, and never for one that is only a part of another. */
interface Query {
  executed: boolean;
  handle(): void;
  reject(error: unknown): void;
}

/** Sends the queries that are started in one tick as one batch, and none once anything has failed. */
function createBatches(connection: ReservedSql) {
  let waiting: Set<Query> | undefined;
  let last = Promise.resolve();
  let failure: unknown;
  let closed = false;

  async function send(earlier: Promise<void>, queries: Set<Query>) {
    await new Promise((resolve) => process.nextTick(resolve));
    // If `begin` has failed, a batch that was sent regardless would commit by itself.
    await earlier;
    waiting = undefined;
    try {
      if (failure) throw failure;
      // They are the driver's own queries.
      await connection.batch([...queries] as never[]);
    } catch (error) {
      failure ??= error;
      for (const query of queries) query.reject(failure);
    }
  }

  function handle(this: Query) {
    if (this.executed || waiting?.has(this)) return;
    if (closed) return this.reject(new Error('The transaction has ended'));
    if (!waiting) {
      waiting = new Set();
      last = send(last, waiting);
    }
    waiting.add(this);
  }

  return {
    gather: <Made extends object>(query: Made) => Object.assign(query, { handle }),
    fail(error: unknown) {
      failure ??= error;
    },
    /** Takes no more queries, and gives the first failure once all have been answered. */
    async close() {
      closed = true;
      await last;
      return failure;
    },
  };
}

/** A client has `fail` if its transaction is in haste. */
type Client = { unsafe: unknown; fail?(error: unknown): void };

/**
 * Waits for a write whose result is of no use, except in a transaction in haste. There it travels with the next query
 * or the commit, and if it fails, so does the transaction.
 */
export async function sendOff({ fail }: Client, write: PromiseLike<unknown>) {
  if (fail) write.then(undefined, fail);
  else await write;
}

async function begin<Result>(pool: Sql, work: (client: Client) => Promise<Result>) {
  using connection = await pool.reserve();
  const { gather, fail, close } = createBatches(connection);
  // It has only what goes through the batches. The driver's other ways to send a query could overtake `begin`.
  const client = Object.assign((...args: Parameters<ReservedSql>) => gather(connection(...args)), {
    fail,
    unsafe: (text: string, values: never[]) => gather(connection.unsafe(text, values, { prepare: true })).execute(),
    savepoint: (inner: (client: Client) => Promise<unknown>): Promise<unknown> =>
      inner(client).catch((error) => {
        fail(error);
        throw new TooHasty('There is no savepoint to go back to');
      }),
  });

  try {
    sendOff(client, client`begin`);
    const result = await work(client);
    sendOff(client, client`commit`);
    const failure = await close();
    if (failure) throw failure;
    return result;
  } catch (error) {
    const failure = await close();
    // If the connection is gone, so is this answer: a commit that was cut off may have been made, and is not tried again.
    await connection`rollback`;
    throw failure ? new TooHasty('A query failed') : error;
  }
}

/**
 * Transactions with few round trips: `begin` goes with the first queries, `commit` with the last, and savepoints are
 * left out. The price is that a failed query or savepoint throws `TooHasty`, and the work must be done again with care.
 */
export function inHaste(pool: Sql): Pick<Db, 'transaction'> {
  const client = new Proxy(pool, {
    get: (_, key) => (key === 'begin' ? begin.bind(null, pool) : Reflect.get(pool, key)),
  });
  return drizzle({ client });
}
