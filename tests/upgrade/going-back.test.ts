import { expect, test } from 'vitest';
import { stoppableShop } from '../backups/support.ts';
import { tillroll } from '../support/process.ts';

test('an older version refuses the database of a newer one, and can restore its own backup over it', async () => {
  const { first, start, env, sql, restore } = await stoppableShop();
  const file = await first.backUp();
  await first.stop();
  await sql.unsafe(`
    create extension pg_trgm;
    create type future_type as enum ('a');
    create sequence future_sequence;
    create table future_table (n serial, kind future_type);
    create function future_function(future_type) returns integer return 1`);
  await sql`insert into drizzle.__drizzle_migrations (hash, name) values ('', '20990101000000_future')`;
  await expect(start()).rejects.toThrow('The database is from a newer Tillroll');
  const { checks } = (await tillroll(env, 'doctor', '--json')).json;
  expect(checks.find(({ name }) => name === 'database')).toMatchObject({
    status: 'problem',
    found: expect.stringContaining('newer Tillroll'),
  });

  const { saved } = (await restore(file)).json;
  const left = await sql`
    select relname as name from pg_class union select typname from pg_type union select proname from pg_proc`;
  expect(left.filter(({ name }) => name.startsWith('future_'))).toEqual([]);
  expect(left).toContainEqual({ name: 'similarity' });
  await expect(restore(saved)).rejects.toThrow('is from a newer Tillroll');
});
