import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { createDice } from '../../../../bench/chaos/dice.ts';
import { leaseMs } from '../engine/store.ts';
import { defineFlow, replay } from '../index.ts';
import { alice, createWorld, job, note } from '../testing.ts';

const steps = 10_000;

/** The total depends on the order of the amounts, so a lost, repeated or late one changes it. */
const fold = (total, amount) => (total * 31 + amount) % 1_000_003;

const tally = defineFlow({
  name: job.flow,
  input: { total: z.int() },
  facts: { add: { amount: z.int() } },
  budget: { steps: null },
  start: 'counting',
  states: {
    counting: {
      wait: {
        add: [
          { when: 'event.amount == 0', to: 'counted' },
          { when: 'event.amount % 20 == 0', to: 'noting' },
          { set: { total: '(total * 31 + event.amount) % 1000003' }, to: 'counting' },
        ],
      },
    },
    noting: { call: { tool: note.name, args: { text: 'string(total)' } }, next: 'counting' },
    counted: { end: 'counted' },
  },
});

/** A process that counts its statements and its bytes both ways, and is cut off as it sends its last statement. */
async function mortal(world, lifetime) {
  const { database, ...runtime } = await world.open();
  const { options } = database.sql;
  await database.sql.close();
  const socket = connect(options.path || { host: options.host[0], port: options.port[0] }).setNoDelay();
  await once(socket, 'connect');
  let statements = 0;
  options.socket = () => socket;
  options.debug = () => {
    if (++statements !== lifetime) return;
    socket.destroy();
    void database.sql.end({ timeout: 0 });
  };
  return {
    ...runtime,
    isAlive: () => statements < lifetime,
    cost: () => ({ statements, bytes: socket.bytesRead + socket.bytesWritten }),
  };
}

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

test('a session of 10,000 steps, restarted at random, ends as replay says, at a flat cost per step', async () => {
  const world = await createWorld({ flows: [tally] });
  const dice = createDice(6, 'restarts');
  await world.run({ total: 0 });
  const expected = { total: 0, notes: [] };
  const costs = [];
  let restarts = 0;
  let process = await mortal(world, dice.between(1, 1200));
  for (let amount = 1; amount <= steps; amount++) {
    const send = async () => {
      await process.signal({ ...job, name: 'add', data: { amount }, source: `add ${amount}` }, alice);
      await process.rest(job);
    };
    const before = process.cost();
    await send().catch((error) => expect(process.isAlive(), String(error)).toBe(false));
    const { statements, bytes } = process.cost();
    if (process.isAlive()) costs.push({ statements: statements - before.statements, bytes: bytes - before.bytes });
    // The sender cannot know how far the dead process got, and so sends again.
    while (!process.isAlive()) {
      restarts++;
      process = await mortal(world, dice.between(1, 1200));
      world.clock.time += 2 * leaseMs;
      await process
        .settle()
        .then(send)
        .catch((error) => expect(process.isAlive(), String(error)).toBe(false));
    }
    if (amount % 20 === 0) expected.notes.push(String(expected.total));
    else expected.total = fold(expected.total, amount);
  }

  expect(await world.signal('add', { amount: 0 })).toMatchObject({
    outcome: 'counted',
    data: { total: expected.total },
  });
  expect(await world.notes()).toEqual(expected.notes);
  expect(await replay(world.db, 'job:one')).toMatchObject({ entries: steps + expected.notes.length + 2, failed: 0 });
  expect(restarts).toBeGreaterThan(20);
  const [early, late] = [costs.slice(0, 500), costs.slice(-500)].map((some) => ({
    statements: median(some.map(({ statements }) => statements)),
    bytes: median(some.map(({ bytes }) => bytes)),
  }));
  expect(late.statements).toBe(early.statements);
  // Only the counters gain digits.
  expect(late.bytes).toBeLessThan(early.bytes * 1.02);
}, 400_000);
