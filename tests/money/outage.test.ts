import { expect, onTestFinished, test } from 'vitest';
import { connect } from '../../server/src/database/connect.ts';
import { doorTo } from '../operations/door.ts';
import { createTestDatabase } from '../support/database.ts';

test("a busy pool is back with its database well within a pre-checkout query's ten seconds", async () => {
  const door = await doorTo((await createTestDatabase()).url);
  door.shut();
  const { sql, close } = connect(door.url);
  onTestFinished(close);

  const during = await Promise.allSettled(Array.from({ length: 10 }, () => sql`select 1`));
  expect(during.map(({ reason }) => reason.code)).toEqual(Array(10).fill('ECONNREFUSED'));
  await door.open();
  await expect.poll(() => sql`select 1`, { timeout: 5000 }).toHaveLength(1);
});
