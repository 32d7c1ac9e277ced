import type { PgAsyncDatabase } from 'drizzle-orm/pg-core';
import { drizzle, type PostgresJsQueryResultHKT, PostgresJsSession } from 'drizzle-orm/postgres-js';
import postgres, { type Sql, type TransactionSql } from 'postgres';

/** What queries take: the pool or a transaction. */
export type Db = PgAsyncDatabase<PostgresJsQueryResultHKT>;

export type Database = { url: string; sql: Sql; db: Db; close: () => Promise<void> };

export const everyConnection = {
  // The driver would print notices, such as the warning of a shutdown, on standard output.
  onnotice: () => {},
  // Its own backoff grows with each connection that fails: one restart shuts a busy pool for up to 20 s.
  backoff: 0.25,
};

/** Makes a pool, which connects on first use. `sql` and `db` share it. */
export function connect(url: string, { max = 10 }: { max?: number } = {}): Database {
  const sql = postgres(url, {
    ...everyConnection,
    max,
    connect_timeout: 10,
    queue_timeout: 30,
    connection: {
      // A process that freezes in a transaction must not keep its locks from the others.
      idle_in_transaction_session_timeout: 60_000,
      // On large tables the planner's guesses would have it spend 0.1 s and more compiling a query that takes less.
      jit: 'off',
    },
  });
  return { url, sql, db: drizzle({ client: preparing(sql) }), close: () => sql.end({ timeout: 5 }) };
}

/** The postgres.js handle under `db`. For a transaction, its queries run in that transaction. */
export function sqlOf(db: Db): Sql | TransactionSql {
  const { session } = db._;
  if (!(session instanceof PostgresJsSession)) throw new TypeError('This handle was not made by connect()');
  return session.client;
}

/** A text that may hold several statements cannot be prepared. */
const isScript = (text: string, values: unknown[]) => values.length === 0 && text.includes(';');

/** Drizzle prepares only named queries. Through this client all of them use the driver's bounded statement cache. */
function preparing<Client extends Sql | TransactionSql>(client: Client): Client {
  return new Proxy(client, {
    get(target, key) {
      const member: unknown = Reflect.get(target, key);
      // Started at once: a write that returns no rows would otherwise be sent after a read that was written below it.
      if (key === 'unsafe')
        return (text: string, values: never[] = []) =>
          target.unsafe(text, values, { prepare: true, simple: isScript(text, values) }).execute();
      if ((key !== 'begin' && key !== 'savepoint') || typeof member !== 'function') return member;
      return (...args: unknown[]) =>
        member(
          ...args.map((arg) => (typeof arg === 'function' ? (inner: TransactionSql) => arg(preparing(inner)) : arg)),
        );
    },
  });
}
