import { type Column, type Placeholder, sql } from 'drizzle-orm';
import type { PgAsyncPreparedQuery } from 'drizzle-orm/pg-core';
import { type Db, sqlOf } from './connect.ts';
import { sendOff } from './haste.ts';

/** In a prepared query, stands for the value of this name. */
export const given = sql.placeholder;

/** For `values`: each of these columns takes the value of its own name. */
export const givenAll = <Name extends string>(...names: Name[]) =>
  // `Object.fromEntries` forgets the keys' type.
  Object.fromEntries(names.map((name) => [name, given(name)])) as Record<Name, Placeholder<Name>>;

/**
 * Whether a column has one of the values in the list of this name. The two inner `select`s hide the list's length and
 * make the planner expect a single value, so it keeps one plan, and that looks each value up in the column's index.
 */
export const isAmong = (column: Column, name: string) =>
  sql`${column} in (select unnest((select ${given(name)}::${sql.raw(column.getSQLType())}[])) limit (select null::int))`;

/** A write that returns no rows has no result, so a transaction in haste need not wait for it. */
type Answer<Result> = Result extends never[] ? undefined : Result;

type Built<Result> = PgAsyncPreparedQuery<{ execute: Result }> & { mapper?: (rows: unknown[]) => unknown };

/**
 * A query whose SQL is written once, and then run on the pool or in any transaction. It is for the queries of every
 * request and sale: Drizzle takes longer to write one than PostgreSQL does to answer it.
 */
export function prepared<Result>(build: (db: Db) => { prepare(): Built<Result> }) {
  let built: Built<Result> | undefined;
  return async (db: Db, values: Record<string, unknown> = {}) => {
    built ??= build(db).prepare();
    const query = db._.session.prepareQuery<{ execute: Result }>(built.getQuery(), built.mode, true, built.mapper);
    // An awaited builder starts a microtask later. So does this, which sends the two kinds in the order they are written.
    await undefined;
    const running = query.execute(values);
    // Only a query with no rows is in this mode.
    return (await (built.mode === 'raw' ? sendOff(sqlOf(db), running) : running)) as Answer<Result>;
  };
}

/**
 * Like `prepared`, for a write whose columns differ from call to call: its SQL is written once for each set of them.
 * As in Drizzle, a column that is `undefined` is left out. `others` are the values for the rest of the query.
 */
export function preparedWrite<Row extends object, Result>(
  build: (db: Db, columns: Given<Row>) => { prepare(): Built<Result> },
) {
  const queries = new Map<string, ReturnType<typeof prepared<Result>>>();
  return (db: Db, row: Row, others: Record<string, unknown> = {}) => {
    const names = Object.entries(row).flatMap(([name, value]) => (value === undefined ? [] : name));
    const key = names.sort().join();
    // `Object.entries` forgets the keys' type.
    const query = queries.get(key) ?? prepared((db) => build(db, givenAll(...names) as Given<Row>));
    queries.set(key, query);
    return query(db, { ...row, ...others });
  };
}

/** A placeholder for each column of a row. */
export type Given<Row> = { [Name in keyof Row]: Placeholder };
