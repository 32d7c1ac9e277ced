import { eq, isNull } from 'drizzle-orm';
import { integer, jsonb, pgTable } from 'drizzle-orm/pg-core';
import { expect, test } from 'vitest';
import { createTestDatabase } from '../../../tests/support/database.ts';
import { given, givenAll, isAmong, prepared, preparedWrite } from './prepared.ts';

const notes = pgTable('notes', { id: integer(), body: jsonb() });
const add = prepared((db) => db.insert(notes).values(givenAll('id', 'body')));
const read = prepared((db) => db.select().from(notes).where(isAmong(notes.id, 'ids')).orderBy(notes.id));

async function withNotes() {
  const { db, sql } = await createTestDatabase();
  await sql`create table notes (id integer, body jsonb)`;
  return db;
}

test('a prepared query runs in the transaction that it is given', async () => {
  const db = await withNotes();
  await add(db, { id: 1, body: ['kept'] });
  const attempt = db.transaction(async (tx) => {
    await add(tx, { id: 2, body: 'undone' });
    expect(await read(tx, { ids: [1, 2] })).toHaveLength(2);
    throw new Error('changed my mind');
  });
  await expect(attempt).rejects.toThrow('changed my mind');
  expect(await read(db, { ids: [1, 1, 2] })).toEqual([{ id: 1, body: ['kept'] }]);
  expect(await read(db, { ids: [] })).toEqual([]);
});

test('queries that are started together run in the order written, prepared or not', async () => {
  const db = await withNotes();
  const addUnprepared = async (tx, id) => await tx.insert(notes).values({ id });
  const seen = await db.transaction((tx) =>
    Promise.all([
      addUnprepared(tx, 1),
      read(tx, { ids: [1, 2, 3] }),
      add(tx, { id: 2, body: null }),
      read(tx, { ids: [1, 2, 3] }),
      addUnprepared(tx, 3),
    ]),
  );
  expect([seen[1].length, seen[3].length]).toEqual([1, 2]);
});

test('a prepared write changes only the columns that each call names', async () => {
  const db = await withNotes();
  const change = preparedWrite((db, columns) =>
    db
      .update(notes)
      .set(columns)
      .where(eq(notes.id, given('old'))),
  );
  await add(db, { id: 1, body: 'first' });
  await change(db, { body: ['second'] }, { old: 1 });
  await change(db, { id: 2, body: undefined }, { old: 1 });
  expect(await read(db, { ids: [1, 2] })).toEqual([{ id: 2, body: ['second'] }]);
  await change(db, { body: null, id: 3 }, { old: 2 });
  expect(await db.select().from(notes).where(isNull(notes.body))).toEqual([{ id: 3, body: null }]);
});
