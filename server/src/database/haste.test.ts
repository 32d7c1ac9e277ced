import { sql as raw } from 'drizzle-orm';
import { integer, pgTable } from 'drizzle-orm/pg-core';
import { expect, test } from 'vitest';
import { createTestDatabase } from '../../../tests/support/database.ts';
import { sqlOf } from './connect.ts';
import { inHaste, TooHasty } from './haste.ts';
import { isOutage } from './outage.ts';
import { givenAll, prepared } from './prepared.ts';

const notes = pgTable('notes', { id: integer() });
const add = prepared((db) => db.insert(notes).values(givenAll('id')));
const read = prepared((db) => db.select().from(notes).orderBy(notes.id));

async function withNotes() {
  const { db, sql } = await createTestDatabase();
  await sql`create table notes (id integer primary key)`;
  return { hasty: inHaste(sql), sql, kept: async () => (await read(db)).map(({ id }) => id) };
}

test('queries of every kind see the writes that were not waited for, and the last of those is committed', async () => {
  const { hasty, kept } = await withNotes();
  const seen = await hasty.transaction(async (tx) => {
    const madeEarly = sqlOf(tx)`select from notes`;
    await add(tx, { id: 1 });
    const tagged = await madeEarly;
    await add(tx, { id: 2 });
    const built = await tx.select().from(notes);
    await tx.transaction((inner) => add(inner, { id: 3 }));
    const counts = [tagged.length, built.length, (await read(tx)).length];
    await add(tx, { id: 4 });
    return counts;
  });
  expect(seen).toEqual([1, 2, 3]);
  expect(await kept()).toEqual([1, 2, 3, 4]);
});

test("the work's own error comes back as it is, and nothing is kept", async () => {
  const { hasty, kept } = await withNotes();
  const attempt = hasty.transaction(async (tx) => {
    await add(tx, { id: 1 });
    await read(tx);
    await add(tx, { id: 2 });
    throw new Error('changed my mind');
  });
  await expect(attempt).rejects.toThrow('changed my mind');
  expect(await kept()).toEqual([]);
});

const failures = {
  'a write that PostgreSQL refuses': (tx) => add(tx, { id: 1 }),
  'a write with a value missing': (tx) => add(tx, {}),
  'a query that the driver cannot build': (tx) => sqlOf(tx)`select ${undefined}`.catch(() => {}),
  'a query whose error is caught': (tx) => tx.execute(raw`select 1 / 0`).catch(() => {}),
  'a savepoint whose error is caught': (tx) => tx.transaction(() => Promise.reject(new Error('no'))).catch(() => {}),
};

test.each(Object.entries(failures))('%s undoes everything, wherever it comes', async (_, failure) => {
  const { hasty, kept } = await withNotes();
  for (const [before, after] of [0, 1, 2, 3].map((bits) => [bits & 1, bits & 2])) {
    const attempt = hasty.transaction(async (tx) => {
      await add(tx, { id: 1 });
      if (before) await read(tx);
      await failure(tx);
      if (after) await read(tx).catch(() => {});
      await add(tx, { id: 2 });
    });
    await expect(attempt).rejects.toThrow(TooHasty);
    expect(await kept()).toEqual([]);
  }
});

test('a query that comes after the end is refused', async () => {
  const { hasty, kept } = await withNotes();
  const ended = await hasty.transaction(async (tx) => tx);
  await expect(ended.insert(notes).values({ id: 1 })).rejects.toThrow();
  expect(await kept()).toEqual([]);
});

test('a lost connection is an outage and no reason to try again, since its commit may have been made', async () => {
  const { hasty, sql } = await withNotes();
  const attempt = hasty.transaction(async (tx) => {
    const [{ pid }] = await sqlOf(tx)`select pg_backend_pid() as pid`;
    await sql`select pg_terminate_backend(${pid}, 5000)`;
    await add(tx, { id: 1 });
  });
  await expect(attempt).rejects.toSatisfy(isOutage);
});
