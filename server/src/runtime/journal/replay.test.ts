import { expect, test } from 'vitest';
import { z } from 'zod';
import { defineFlow, remoteTool, replay } from '../index.ts';
import { canonical, hashOf } from '../json.ts';
import { alice, createWorld, job } from '../testing.ts';

const add = { tool: 'add', args: { count: 'count' }, save: 'count' };
const flow = defineFlow({
  name: 'job',
  input: { count: z.int() },
  start: 'one',
  states: { one: { call: add, next: 'two' }, two: { call: add, next: 'done' }, done: { end: 'done' } },
});

/** Two ended sessions of three entries each. */
async function recorded() {
  const calls = [];
  const input = z.object({ count: z.int() });
  const tool = remoteTool({ name: 'add', input, output: z.int(), run: ({ count }) => calls.push(count) });
  const world = await createWorld({ flows: [flow], tools: [tool] });
  await world.runtime.start({ ...job, key: 'other', input: { count: 0 } }, alice);
  await world.run({ count: 0 });
  return { ...world, calls };
}

test('an untouched journal replays with no call, whole or one session at a time', async () => {
  const { db, calls } = await recorded();
  expect(await replay(db)).toEqual({ sessions: 2, entries: 6, failed: 0, differences: [] });
  expect(await replay(db, 'job:one')).toMatchObject({ sessions: 1, entries: 3, failed: 0 });
  expect(calls).toHaveLength(4);
});

const entry = (seq) => `session = 'job:one' and seq = ${seq}`;

test.each([
  [`update journal set entry = jsonb_set(entry::jsonb, '{event,output}', '9') where ${entry(2)}`, 2, 'its hash'],
  [`update journal set hash = 'other' where ${entry(2)}`, 2, 'its hash'],
  [`update journal set entry = 'null' where ${entry(2)}`, 2, 'its hash'],
  [`delete from journal where ${entry(2)}`, 3, 'the entry before it is missing'],
  [`delete from journal where ${entry(3)}`, 2, 'row is at entry 3'],
  [`delete from journal where session = 'job:one'`, 1, 'the journal is missing'],
  [`delete from sessions where id = 'job:one'`, 3, 'row is missing'],
  [`update sessions set state = jsonb_set(state::jsonb, '{data,count}', '9') where id = 'job:one'`, 3, 'row is not'],
  [`update sessions set status = 'waiting' where id = 'job:one'`, 3, 'row is not'],
])('replay names the session and entry after: %s', async (edit, seq, reason) => {
  const { db, sql } = await recorded();
  await sql.unsafe(edit);
  expect((await replay(db)).differences).toEqual([
    { session: 'job:one', entry: seq, reason: expect.stringContaining(reason) },
  ]);
});

test.each([
  ['a result', (one) => Object.assign(one.event, { output: 9 }), 2, 'its calls or policy decisions'],
  ['a decision', (one) => Object.assign(one.calls[0].decision, { rule: 'other' }), 2, 'policy decisions'],
  ['the state', (one) => Object.assign(one, { state: 'other' }), 2, 'its state is not'],
  ['the link', (one) => Object.assign(one, { previous: 'other' }), 2, 'does not follow'],
  ['the cause', (one) => Object.assign(one, { cause: 'other' }), 3, 'does not follow'],
  ['the format', (one) => Object.assign(one, { format: 99 }), 2, 'format 99 is unknown'],
  ['the call answered', (one) => Object.assign(one.event, { call: 9 }), 2, 'that the gate stopped'],
])('an edit of %s is found even with a matching hash', async (_, edit, seq, reason) => {
  const { db, sql } = await recorded();
  const [row] = await sql.unsafe(`select entry::text from journal where ${entry(2)}`);
  const forged = JSON.parse(row.entry);
  edit(forged);
  const values = [canonical(forged), hashOf(forged)];
  await sql.unsafe(`update journal set entry = $1::text::json, hash = $2 where ${entry(2)}`, values);
  expect((await replay(db)).differences).toEqual([
    { session: 'job:one', entry: seq, reason: expect.stringContaining(reason) },
  ]);
});

test.each([
  ['flow', `update flows set flow = jsonb_set(flow::jsonb, '{start}', '"two"')`],
  ['policy', `update policies set policy = '{"rules":[]}'`],
])('an edited %s fails the sessions that ran under it', async (what, edit) => {
  const { db, sql } = await recorded();
  await sql.unsafe(edit);
  const difference = { entry: 1, reason: `its ${what} is missing or was changed` };
  expect(await replay(db)).toMatchObject({ failed: 2, differences: [difference, difference] });
});
