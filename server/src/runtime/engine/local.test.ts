import { pgTable, text } from 'drizzle-orm/pg-core';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { sqlOf } from '../../database/connect.ts';
import { givenAll, prepared } from '../../database/prepared.ts';
import { defineFlow, localTool, Refusal } from '../index.ts';
import { alice, calling, createWorld, job, noData, note, noting } from '../testing.ts';

/** Writes a row, then does what the test wants. */
const writing = (then, more = {}) =>
  localTool({
    name: 'write',
    ...noData,
    ...more,
    async run(_, context) {
      await note.run({ text: 'written' }, context);
      await then(context);
      return null;
    },
  });

/** Calls `write` on a fact, when no caller is waiting. */
const later = defineFlow({
  name: 'job',
  fields: { why: z.string() },
  facts: { go: {} },
  start: 'waiting',
  states: {
    waiting: { wait: { go: 'first' } },
    first: { call: noting('before'), next: 'writing' },
    writing: { call: { tool: 'write' }, next: 'done', refused: { set: { why: 'refusal.code' }, to: 'sorry' } },
    sorry: { call: { tool: 'note', args: { text: 'why' } }, next: 'done' },
    done: { end: 'done' },
  },
});

test('a local tool takes effect once when two processes make the same call many times', async () => {
  const { runtime, open, notes } = await createWorld({});
  const runtimes = [runtime, await open()];
  await Promise.all([0, 1, 0, 1, 0, 1].map((index) => runtimes[index].call(note, { text: 'once' }, alice, 'key')));
  expect(await notes()).toEqual(['once']);
});

test('a repeated call gets the first answer even if the tool could not run twice', async () => {
  const tool = writing(() => {});
  const { runtime, sql } = await createWorld({ tools: [tool] });
  await sql`create unique index on notes (text)`;
  await runtime.call(tool, {}, alice, 'key');
  expect(await runtime.call(tool, {}, alice, 'key')).toBeNull();
});

test('a refusal undoes only the writes, messages and news of its own tool', async () => {
  const tool = writing(({ start, publish }) => {
    start({ flow: 'call.note', key: 'sent', input: { args: { text: 'sent' } } });
    publish({ sent: true });
    throw new Refusal('sold_out');
  });
  const { runtime, run, signal, notes } = await createWorld({ flows: [later], tools: [tool] });
  const news = [];
  runtime.subscribe((item) => news.push(item));
  await run();
  expect(await signal('go')).toMatchObject({ outcome: 'done' });
  expect(await notes()).toEqual(['before', 'sold_out']);
  expect(news).toEqual([]);
});

test("a refusal by a transaction's first tool undoes its writes, and the session goes on", async () => {
  const tool = writing(() => Promise.reject(new Refusal('sold_out')));
  const { first: _, ...states } = later.states;
  const flow = { ...later, states: { ...states, waiting: { wait: { go: 'writing' } } } };
  const { run, signal, notes } = await createWorld({ flows: [flow], tools: [tool] });
  await run();
  expect(await signal('go')).toMatchObject({ outcome: 'done' });
  expect(await notes()).toEqual(['sold_out']);
});

test('a write that fails after its tool has returned is still its failure, and earlier tools keep theirs', async () => {
  const addNote = prepared((db) => db.insert(pgTable('notes', { text: text() })).values(givenAll('text')));
  const tool = writing(({ db }) => addNote(db, { text: 'before' }), { retry: { attempts: 1 } });
  const { run, signal, notes, sql } = await createWorld({ flows: [later], tools: [tool] });
  await sql`create unique index on notes (text)`;
  await run();
  expect((await signal('go')).parked).toMatch(/^write failed on attempt 1: duplicate key/);
  expect(await notes()).toEqual(['before']);
});

test('an error goes to the caller who is waiting, and nothing is kept', async () => {
  const tool = writing(() => Promise.reject(new Error('broken')));
  const { run, notes, events } = await createWorld({ flows: [calling('write')], tools: [tool] });
  await expect(run()).rejects.toThrow('broken');
  expect([await notes(), await events()]).toEqual([[], []]);
});

const divide = (db) => sqlOf(db)`select 1 / 0`;

test.each([
  ['a failed query', ({ db }) => divide(db), {}, 'division by zero'],
  ['a failed context', () => {}, { context: (_, db) => divide(db) }, 'division by zero'],
  ['news that is too large', ({ publish }) => publish({ text: 'x'.repeat(9000) }), {}, 'News is limited'],
  ['a message for no flow', ({ start }) => start({ ...job, flow: 'gone' }), {}, 'There is no flow "gone"'],
  ['a result that breaks the contract', () => {}, { output: z.string() }, 'bad output'],
])('with no caller, %s parks the session with the reason', async (_, then, more, reason) => {
  const tool = writing(then, { retry: { attempts: 2 }, ...more });
  const { run, signal, after, notes, incidents } = await createWorld({ flows: [later], tools: [tool] });
  await run();
  await signal('go');
  expect((await after(1000)).parked).toContain(reason);
  expect(await notes()).toEqual(['before']);
  expect(await incidents()).toEqual([{ kind: 'parked', detail: expect.stringContaining(reason) }]);
});

test('what a tool starts and signals happens after its commit', async () => {
  const tool = localTool({
    name: 'send',
    ...noData,
    run(_, { start, signal }) {
      start(job);
      signal({ ...job, name: 'go' });
      return null;
    },
  });
  const { runtime, after, notes } = await createWorld({ flows: [later], tools: [tool, writing(() => {})] });
  await runtime.call(tool, {}, alice);
  await after();
  expect(await after(1000)).toMatchObject({ outcome: 'done' });
  expect(await notes()).toEqual(['before', 'written']);
});

test('news reaches subscribers in every process once, even past one that throws', async () => {
  const tool = writing(({ publish }) => publish({ topic: 'stock' }));
  const { runtime, open } = await createWorld({ tools: [tool] });
  const other = await open();
  const heard = [];
  runtime.subscribe(() => {
    throw new Error('broken');
  });
  for (const [name, one] of Object.entries({ runtime, other })) {
    await one.serve();
    one.subscribe(({ topic }) => topic && heard.push(`${name} ${topic}`));
  }
  await runtime.call(tool, {}, alice);
  await expect.poll(() => heard.toSorted()).toEqual(['other stock', 'runtime stock']);
  await Promise.all([runtime.close(), other.close()]);
});
