import { expect, test } from 'vitest';
import { z } from 'zod';
import { defineFlow, Refusal, remoteTool, replay, Unavailable } from '../index.ts';
import { alice, calling, createWorld, job, noData, noting } from '../testing.ts';

const never = new Promise(() => {});

/** A world whose tool `charge` gives these answers in turn, and then succeeds. */
async function charging(answers, { flow = calling('charge'), ...more } = {}) {
  const attempts = [];
  const tool = remoteTool({
    name: 'charge',
    ...noData,
    retry: { attempts: 3, firstMs: 1000 },
    ...more,
    run(_, { idempotencyKey: key, uncertain, signal }) {
      const answer = answers[attempts.push({ key, uncertain, signal }) - 1] ?? null;
      return answer instanceof Error ? Promise.reject(answer) : answer;
    },
  });
  return { ...(await createWorld({ flows: [flow], tools: [tool] })), attempts, tool };
}

const down = new Unavailable('the bank is down');

test('a passing failure is retried after a growing wait, under the same idempotency key', async () => {
  const { run, after, attempts } = await charging([down, down]);
  await run();
  const counts = [];
  for (const ms of [700, 300, 1400, 600]) counts.push(await after(ms).then(() => attempts.length));
  expect(counts).toEqual([1, 2, 2, 3]);
  expect(attempts).toMatchObject(Array(3).fill({ key: 'job:one#1', uncertain: false }));
  expect(await after()).toMatchObject({ outcome: 'done' });
});

test('after any other error, every later attempt is told that the outcome is unknown', async () => {
  const { run, after, attempts } = await charging([new Error('reset'), down]);
  await run();
  await after(1000);
  await after(2000);
  expect(attempts.map(({ uncertain }) => uncertain)).toEqual([false, true, true]);
});

test('a timeout aborts the attempt and leaves its outcome unknown', async () => {
  const { run, attempts } = await charging([never], { timeoutMs: 1, retry: { attempts: 1 } });
  expect((await run()).parked).toBe('charge failed on attempt 1, and may have taken effect: no answer in 1 ms');
  expect(attempts[0].signal.aborted).toBe(true);
});

test('a tool that keeps failing parks its session with the reason, until staff retry it', async () => {
  const { run, after, command, attempts, incidents } = await charging([down, down, down]);
  await run();
  for (let hour = 0; hour < 5; hour++) await after(3600_000);
  expect(attempts).toHaveLength(3);
  expect(await incidents()).toEqual([{ kind: 'parked', detail: 'charge failed on attempt 3: the bank is down' }]);
  expect(await command('session:retry')).toMatchObject({ outcome: 'done' });
  expect(attempts[3].key).toBe(attempts[0].key);
});

test('a refusal is not retried, and a retry by staff is a new call', async () => {
  const { run, after, command, attempts } = await charging([new Refusal('declined')]);
  await run();
  expect((await after(3600_000)).parked).toBe('charge was refused: declined');
  await command('session:retry');
  expect(new Set(attempts.map(({ key }) => key)).size).toBe(2);
});

test('a result that cannot be journalled parks the session at once', async () => {
  const { run } = await charging(['\ud800'], { output: z.string() });
  expect((await run()).parked).toContain('bad output');
});

test('cancelling a call that may have taken effect tells staff', async () => {
  const { run, command, incidents } = await charging([new Error('reset')]);
  await run();
  expect(await command('session:cancel')).toMatchObject({ outcome: 'cancelled', calls: [] });
  expect(await incidents()).toMatchObject([{ kind: 'uncertain' }]);
});

test('a direct call that is still failing says so', async () => {
  const { runtime, tool } = await charging([down]);
  await expect(runtime.call(tool, {}, alice)).rejects.toMatchObject({ code: 'still_trying' });
});

test('a call whose process died is taken over when its lease ends, under the same key', async () => {
  const { open, after, attempts, db } = await charging([never]);
  const dying = await open();
  await dying.start(job, alice);
  await dying.database.close();
  await after(3000);
  expect(attempts).toHaveLength(1);
  await after(3000);
  expect(await after(1000)).toMatchObject({ outcome: 'done' });
  expect(attempts).toMatchObject([{ key: 'job:one#1' }, { key: 'job:one#1', uncertain: true }]);
  expect(await replay(db)).toMatchObject({ failed: 0 });
});

test('a slow call in a living process keeps its lease', async () => {
  const slow = Promise.withResolvers();
  const { open, after, attempts, clock, sql, events } = await charging([slow.promise]);
  const living = await open();
  await living.start(job, alice);
  clock.time += 60_000;
  await expect.poll(() => sql`select from sessions where lease_until > ${clock.time}`).toHaveLength(1);
  await after();
  slow.resolve(null);
  await living.close();
  expect([attempts.length, await events()]).toEqual([1, ['start', 'result']]);
});

test('parallel calls run at once, and the session waits for them all', async () => {
  const answers = [Promise.withResolvers(), Promise.withResolvers()];
  const flow = defineFlow({
    name: 'job',
    fields: { a: z.int(), b: z.int() },
    start: 'both',
    states: {
      both: { call: [{ tool: 'charge', save: 'a' }, { tool: 'charge', save: 'b' }, noting('too')], next: 'done' },
      done: { end: 'done' },
    },
  });
  const promises = answers.map(({ promise }) => promise);
  const { runtime, after, attempts, events, notes } = await charging(promises, { flow, output: z.int() });
  await runtime.start(job, alice);
  await expect.poll(() => attempts.map(({ key }) => key)).toEqual(['job:one#1', 'job:one#2']);
  answers[1].resolve(2);
  await expect.poll(events).toEqual(['start', 'result', 'result']);
  answers[0].resolve(1);
  expect(await after()).toMatchObject({ outcome: 'done', data: { a: 1, b: 2 } });
  expect(await notes()).toEqual(['too']);
});

const booking = ({ final, undo = noting('undo charge') } = {}) =>
  defineFlow({
    name: 'job',
    start: 'holding',
    facts: { go: {} },
    states: {
      holding: { call: { ...noting('hold'), undo: noting('undo hold') }, next: 'charging' },
      charging: { call: { tool: 'charge', undo, final }, next: 'waiting', refused: 'failed' },
      waiting: { wait: { go: 'done' } },
      done: { end: 'done' },
      failed: { end: 'failed', undo: true },
    },
  });

test('an end marked undo compensates the calls that succeeded', async () => {
  const { run, notes } = await charging([new Refusal('declined')], { flow: booking() });
  expect(await run()).toMatchObject({ outcome: 'failed' });
  expect(await notes()).toEqual(['hold', 'undo hold']);
});

test('a cancel lets a running call finish, then compensates newest first', async () => {
  const slow = Promise.withResolvers();
  const { runtime, after, notes } = await charging([slow.promise], { flow: booking() });
  await runtime.start(job, alice);
  await runtime.command({ ...job, name: 'session:cancel' }, alice);
  expect(await notes()).toEqual(['hold']);
  slow.resolve(null);
  expect(await after()).toMatchObject({ outcome: 'cancelled' });
  expect(await notes()).toEqual(['hold', 'undo charge', 'undo hold']);
});

test('nothing before a final call is undone', async () => {
  const { run, command, notes } = await charging([], { flow: booking({ final: true }) });
  await run();
  await command('session:cancel');
  expect(await notes()).toEqual(['hold', 'undo charge']);
});

test.each(['session:retry', 'session:cancel'])('a refused compensation parks, and %s goes on', async (name) => {
  const flow = booking({ undo: { tool: 'charge' } });
  const { run, command, notes, attempts } = await charging([null, new Refusal('too_late')], { flow });
  await run();
  expect((await command('session:cancel')).parked).toContain('too_late');
  expect(await command(name)).toMatchObject({ outcome: 'cancelled' });
  expect([await notes(), attempts.length]).toEqual([['hold', 'undo hold'], name === 'session:retry' ? 3 : 2]);
});
