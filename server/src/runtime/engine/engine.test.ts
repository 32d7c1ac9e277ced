import { expect, test } from 'vitest';
import { z } from 'zod';
import { defineFlow, remoteTool, replay } from '../index.ts';
import { alice, calling, createWorld, job, noData, noting } from '../testing.ts';

const day = 24 * 3600_000;

const order = (more = {}) =>
  defineFlow({
    name: 'job',
    facts: { opened: {}, paid: { by: z.string() } },
    hints: { looked: { by: z.string() } },
    commands: { close: {} },
    fields: { by: z.string() },
    start: 'closed',
    states: {
      closed: { wait: { opened: 'open' } },
      open: {
        wait: {
          paid: { set: { by: 'event.by' }, to: 'noting' },
          looked: { set: { by: 'event.by' }, to: 'noting' },
          close: 'done',
        },
        timer: { at: 'now + 60000', next: 'expiring' },
      },
      noting: { call: { tool: 'note', args: { text: 'by' } }, next: 'open' },
      expiring: { call: noting('expired'), next: 'done' },
      done: { end: 'done' },
    },
    ...more,
  });

async function started(more) {
  const world = await createWorld({ flows: [order(more)] });
  await world.run();
  return world;
}

test('a timer outlives its process, and fires once with two others on the database', async () => {
  const { runtime, signal, open, clock, notes, events } = await started();
  await signal('opened');
  await runtime.close();
  const others = [await open(), await open()];
  const settle = () => Promise.all(others.map((other) => other.settle()));
  clock.time += 59_999;
  await settle();
  expect(await notes()).toEqual([]);
  clock.time += 1;
  await settle();
  clock.time += day;
  await settle();
  expect([await notes(), await events()]).toEqual([['expired'], ['start', 'fact', 'tick', 'result']]);
});

test('a serving runtime fires timers by itself', async () => {
  const { runtime, signal, clock, notes } = await started();
  await signal('opened');
  clock.time += 60_000;
  await runtime.serve({ listen: false });
  await expect.poll(notes).toEqual(['expired']);
  await runtime.close();
});

test('one fact sent many times to two processes is applied once', async () => {
  const { runtime, open, signal, after, notes } = await started();
  await signal('opened');
  const runtimes = [runtime, await open()];
  const paid = { ...job, name: 'paid', data: { by: 'card' }, source: 'payment' };
  await Promise.all([0, 0, 1, 1].map((index) => runtimes[index].signal(paid, alice)));
  await runtimes[1].settle();
  await after(10_000);
  await runtime.signal(paid, alice);
  const state = await after(10_000);
  expect([await notes(), state.early]).toEqual([['card'], []]);
});

test('different facts that race through two processes are each applied once', async () => {
  const { runtime, open, signal, notes, db } = await started();
  await signal('opened');
  const runtimes = [runtime, await open()];
  const payers = [...'abcdefghijklmnopqrst'];
  await Promise.all(
    payers.map((by, index) => runtimes[index % 2].signal({ ...job, name: 'paid', data: { by }, source: by }, alice)),
  );
  await Promise.all(runtimes.map((one) => one.settle()));
  expect((await notes()).sort()).toEqual(payers);
  expect(await replay(db)).toMatchObject({ failed: 0 });
});

test('early facts wait for their state in order, and a newer hint replaces an older one', async () => {
  const { signal, notes } = await started();
  for (const by of ['first', 'second']) await signal('paid', { by }, by);
  for (const by of ['stale', 'fresh']) await signal('looked', { by }, by);
  expect(await notes()).toEqual([]);
  await signal('opened');
  expect(await notes()).toEqual(['first', 'second', 'fresh']);
});

test('a fact waits for a session that has not started', async () => {
  const { signal, run, after } = await createWorld({ flows: [order()] });
  await signal('opened');
  await after(day / 2);
  await run();
  expect(await after(60_000)).toMatchObject({ at: 'open' });
});

test('a fact whose session never starts is raised after a day', async () => {
  const { signal, after, incidents } = await createWorld({ flows: [order()] });
  await signal('opened');
  await after(day);
  await after(day);
  expect(await incidents()).toEqual([{ kind: 'leftover', detail: 'opened {}' }]);
});

test('facts left at the end or sent after it are raised, hints lapse, and the session stays ended', async () => {
  const { signal, command, incidents } = await started();
  await signal('paid', { by: 'early' }, '1');
  await signal('looked', { by: 'early' }, '2');
  await command('session:cancel');
  await signal('looked', { by: 'late' }, '3');
  expect(await signal('paid', { by: 'late' }, '4')).toMatchObject({ outcome: 'cancelled' });
  expect((await incidents()).map(({ detail }) => detail)).toEqual(['paid {"by":"early"}', 'paid {"by":"late"}']);
});

test('a command that the state does not allow is refused at once, and leaves no entry', async () => {
  const { runtime, command, events } = await started();
  await expect(command('close')).rejects.toMatchObject({ code: 'not_allowed_now', detail: { state: 'closed' } });
  await expect(runtime.command({ ...job, key: 'gone', name: 'close' }, alice)).rejects.toThrow('not_found');
  expect(await events()).toEqual(['start']);
});

test('malformed requests are refused before anything is stored', async () => {
  const { runtime, signal, command, sql } = await started();
  for (const send of [
    () => runtime.start({ ...job, key: 'a b' }, alice),
    () => runtime.enqueue({ ...job, input: { extra: 1 } }, alice),
    () => signal('paid', { by: 1 }),
    () => signal('paid', { by: '\ud800' }),
    () => signal('opened', {}, 'a\0b'),
    () => signal('opened', {}, 'x'.repeat(501)),
    () => command('session:answer', { call: 'one' }),
  ])
    await expect(send()).rejects.toThrow('invalid_request');
  for (const name of ['constructor', '__proto__', 'close']) await expect(signal(name)).rejects.toThrow('has no fact');
  for (const name of ['constructor', 'opened']) await expect(command(name)).rejects.toThrow('has no command');
  expect(await sql`select from inbox`).toHaveLength(0);
});

test('a session that uses up its steps parks, and a retry gives it new ones', async () => {
  const { signal, command, notes } = await started({ budget: { steps: 2 } });
  await signal('opened');
  expect((await signal('paid', { by: 'card' })).parked).toBe('It used up its budget of 2 steps.');
  expect(await notes()).toEqual([]);
  expect(await command('session:retry')).toMatchObject({ at: 'open' });
  expect(await notes()).toEqual(['card']);
});

test('a session parks once at its deadline, and keeps the facts that come meanwhile', async () => {
  const { after, signal, command, incidents } = await started({ budget: { ms: day } });
  expect((await after(day - 1)).parked).toBeUndefined();
  await after(1);
  await after(day);
  expect(await signal('opened')).toMatchObject({ at: 'closed' });
  expect(await incidents()).toEqual([{ kind: 'parked', detail: 'It ran past its deadline.' }]);
  expect(await command('session:retry')).toMatchObject({ at: 'open' });
});

test('an expression that fails parks its session', async () => {
  const states = { first: { choose: [{ when: '1 / zero > 0', to: 'done' }, { to: 'done' }] }, done: { end: 'done' } };
  const { run } = await createWorld({ flows: [order({ input: { zero: z.int() }, start: 'first', states })] });
  expect((await run({ zero: 0 })).parked).toContain('An expression failed in state "first"');
});

test('many sessions share few commits', async () => {
  const tool = remoteTool({ name: 'ping', ...noData, run: () => null });
  const { runtime, sql } = await createWorld({ flows: [calling('ping')], tools: [tool] });
  await Promise.all(Array.from({ length: 200 }, (_, key) => runtime.start({ ...job, key: String(key) }, alice)));
  await runtime.settle();
  const [counts] = await sql`select count(*)::int as entries, count(distinct xmin::text)::int as commits from journal`;
  expect(counts.entries).toBe(400);
  expect(counts.commits).toBeLessThan(20);
});
