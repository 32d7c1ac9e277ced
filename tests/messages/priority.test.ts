import { expect, onTestFinished, test } from 'vitest';
import { workLanes } from '../../server/src/shop/lanes.ts';
import { notices } from '../../server/src/shop/notices/tables.ts';
import { createTestDatabase } from '../support/database.ts';

/** A queue whose rows stay under way until the test lets them go. */
async function heldQueue() {
  const { db } = await createTestDatabase();
  const started = [];
  const release = Promise.withResolvers();
  // These tests wake the worker themselves.
  const runtime = { watch: () => () => {}, subscribe: () => () => {} };
  const worker = workLanes({ db, now: () => 1, log: console, runtime }, notices, async ({ lane, bulk }) => {
    started.push(`${bulk ? 'bulk' : 'order'} ${lane}`);
    await release.promise;
  });
  onTestFinished(async () => {
    release.resolve();
    await worker.stop();
  });
  async function queue(...rows) {
    await db.insert(notices).values(rows.map((row) => ({ ...row, dueAt: 0, notice: { key: 'cart' } })));
    worker.wake();
  }
  return { started, queue, release: release.resolve };
}

const lanes = (count, bulk) => Array.from({ length: count }, (_, lane) => ({ lane: String(lane), bulk }));

test('a stuck broadcast leaves order messages all twenty slots, even in the lanes where it is stuck', async () => {
  const { started, queue } = await heldQueue();
  await queue(...lanes(100, true));
  await expect.poll(() => started).toHaveLength(8);
  await queue(...lanes(20, false));
  await expect.poll(() => started.filter((row) => row.startsWith('order'))).toHaveLength(20);
  expect(started).toHaveLength(28);
});

test('in one lane, order messages overtake a broadcast that was queued first', async () => {
  const { started, queue, release } = await heldQueue();
  release();
  await queue(...lanes(1, true), ...lanes(1, false), ...lanes(1, false));
  await expect.poll(() => started).toEqual(['order 0', 'order 0', 'bulk 0']);
});
