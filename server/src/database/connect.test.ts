import { sql as fragment } from 'drizzle-orm';
import { integer, jsonb, pgTable } from 'drizzle-orm/pg-core';
import { expect, test } from 'vitest';
import { createTestDatabase } from '../../../tests/support/database.ts';
import { sqlOf } from './connect.ts';

const notes = pgTable('notes', { id: integer(), body: jsonb() });

async function withNotes() {
  const database = await createTestDatabase();
  await database.sql`create table notes (id integer, body jsonb)`;
  return database;
}

test('drizzle and raw queries share a transaction', async () => {
  const { db, sql } = await withNotes();
  const attempt = db.transaction(async (tx) => {
    await tx.insert(notes).values({ id: 1 });
    await sqlOf(tx)`insert into notes select id + 1 from notes`;
    expect(await tx.$count(notes)).toBe(2);
    throw new Error('changed my mind');
  });
  await expect(attempt).rejects.toThrow('changed my mind');
  expect(await sql`select from notes`).toHaveLength(0);
});

test('ordinary drizzle queries are prepared once, in savepoints too', async () => {
  const { db } = await withNotes();
  const prepared = await db.transaction((outer) =>
    outer.transaction(async (tx) => {
      for (const id of [1, 2, 3]) await tx.select().from(notes).where(fragment`id = ${id}`);
      return sqlOf(tx)`select (generic_plans + custom_plans)::int as runs from pg_prepared_statements
        where statement like 'select "id"%'`;
    }),
  );
  expect([...prepared]).toEqual([{ runs: 3 }]);
});

test.each([['123'], ['{"a":1}'], [{ a: [1] }], [[1, 'é']], [true]])(
  'both handles agree on the JSON %j',
  async (body) => {
    const { db, sql } = await withNotes();
    await db.insert(notes).values({ body });
    await sql`insert into notes (body) values (${sql.json(body)})`;
    expect(await db.select({ body: notes.body }).from(notes)).toEqual([{ body }, { body }]);
    expect([...(await sql`select body from notes`)]).toEqual([{ body }, { body }]);
  },
);

test('a transaction that is left idle is ended by the server', async () => {
  const { sql } = await createTestDatabase();
  expect([...(await sql`show idle_in_transaction_session_timeout`.values())]).toEqual([['1min']]);
});
