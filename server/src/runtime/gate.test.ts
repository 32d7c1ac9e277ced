import { expect, test } from 'vitest';
import { z } from 'zod';
import { defineFlow, localTool, Refusal, remoteTool, replay } from './index.ts';
import { alice, allowAll, calling, createWorld, job, noData, note, noting, owner } from './testing.ts';

const rule = (effect, when, tools = undefined) => ({ id: `${effect} ${when}`, effect, when, tools });
const hello = { text: 'hello' };

test('with no matching rule a call is denied, and the denial is on record', async () => {
  const { runtime, notes, sql } = await createWorld({ rules: [rule('allow', 'actor.role == "staff"')] });
  await expect(runtime.call(note, hello, alice)).rejects.toMatchObject({ code: 'denied', detail: { rule: null } });
  expect(await notes()).toEqual([]);
  expect(await sql`select from journal where entry->'calls'->0->'decision'->>'effect' = 'deny'`).toHaveLength(1);
  await runtime.call(note, hello, owner);
  expect(await notes()).toEqual(['hello']);
});

test.each([
  ['the strictest rule wins', 'args.text == "hello"'],
  ['a rule that fails denies', 'args.missing == 1'],
  ['a rule that gives no yes or no denies', 'args.text'],
])('%s', async (_, when) => {
  const { runtime } = await createWorld({ rules: [allowAll, rule('deny', when), rule('approve', 'true', ['note'])] });
  await expect(runtime.call(note, hello, owner)).rejects.toMatchObject({ detail: { rule: `deny ${when}` } });
});

test("a rule sees the tool's context, and replay needs no tool to check it", async () => {
  const tool = localTool({ name: 'mine', ...noData, context: async () => ({ whose: 'alice' }), run: () => null });
  const rules = [rule('allow', 'context.whose == actor.id', ['mine'])];
  const { runtime, db } = await createWorld({ tools: [tool], rules });
  await runtime.call(tool, {}, alice);
  await expect(runtime.call(tool, {}, owner)).rejects.toThrow('denied');
  expect(await replay(db)).toMatchObject({ sessions: 2, failed: 0 });
});

test('a call has the origins of the fields that it names, and of no others', async () => {
  const guess = remoteTool({ name: 'guess', ...noData, output: z.string(), origin: 'model', run: () => 'guessed' });
  const says = (text) => ({ tool: 'note', args: { text } });
  const flow = defineFlow({
    name: 'job',
    input: { given: z.string() },
    fields: { guessed: z.string(), copy: z.string() },
    start: 'asking',
    states: {
      asking: { call: { tool: 'guess', save: 'guessed' }, next: { set: { copy: 'given + guessed' }, to: 'noting' } },
      noting: { call: [says('given'), says('copy')], next: 'done', refused: 'done' },
      done: { end: 'done' },
    },
  });
  const rules = [allowAll, rule('deny', '"model" in origins')];
  const { run, notes } = await createWorld({ flows: [flow], tools: [guess], rules });
  expect((await run({ given: 'typed' })).origins).toMatchObject({ given: ['customer'], copy: ['customer', 'model'] });
  expect(await notes()).toEqual(['typed']);
});

const twice = defineFlow({
  name: 'job',
  start: 'first',
  states: {
    first: { call: noting('refund'), next: 'second', refused: 'refused' },
    second: { call: noting('refund'), next: 'done' },
    done: { end: 'done' },
    refused: { end: 'refused' },
  },
});

const approvals = (tool) => [
  rule('approve', 'true', [tool]),
  rule('allow', 'true', [tool]),
  rule('allow', 'actor.role == "staff"', ['session:answer', 'session:retry']),
];

const hashIn = (state) => state.calls[0].hold.hash;

async function awaitingApproval() {
  const world = await createWorld({ flows: [twice], rules: approvals('note') });
  await world.run();
  const hash = hashIn(await world.after());
  return { ...world, answer: (approve, sender) => world.command('session:answer', { hash, approve }, sender) };
}

test('a call that needs approval waits, and only an answer with its hash counts', async () => {
  const { command, notes, answer } = await awaitingApproval();
  await expect(answer(true, alice)).rejects.toThrow('denied');
  await expect(command('session:answer', { hash: 'other', approve: true })).rejects.toThrow('not_allowed_now');
  expect(await notes()).toEqual([]);
});

test('an approval lets one call through, once', async () => {
  const { answer, notes, after, db } = await awaitingApproval();
  await answer(true);
  await expect(answer(true)).rejects.toThrow('not_allowed_now');
  expect(await notes()).toEqual(['refund']);
  expect(await after()).toMatchObject({ at: 'second', calls: [{ status: 'held' }] });
  expect(await replay(db)).toMatchObject({ failed: 0 });
});

test('a rejection is a refusal', async () => {
  const { answer, notes } = await awaitingApproval();
  expect(await answer(false)).toMatchObject({ outcome: 'refused', refusal: { code: 'approval_rejected' } });
  expect(await notes()).toEqual([]);
});

test('an approval that is not given in a day lapses', async () => {
  const { answer, after } = await awaitingApproval();
  expect(await after(24 * 3600_000)).toMatchObject({ outcome: 'refused', refusal: { code: 'approval_expired' } });
  await expect(answer(true)).rejects.toThrow('not_allowed_now');
});

test('an approval that comes after the day is over is too late, even before the timer has fired', async () => {
  const { answer, clock, notes, after } = await awaitingApproval();
  clock.time += 24 * 3600_000;
  await expect(answer(true)).rejects.toThrow('not_allowed_now');
  expect([await notes(), (await after()).outcome]).toEqual([[], 'refused']);
});

test('an approval is spent when its call is refused', async () => {
  const tool = remoteTool({ name: 'pay', ...noData, run: () => Promise.reject(new Refusal('declined')) });
  const { run, command } = await createWorld({ flows: [calling('pay')], tools: [tool], rules: approvals('pay') });
  await command('session:answer', { hash: hashIn(await run()), approve: true });
  expect(await command('session:retry')).toMatchObject({ calls: [{ status: 'held' }] });
});

const door = defineFlow({
  name: 'job',
  commands: { close: {} },
  start: 'open',
  states: { open: { wait: { close: 'done' } }, done: { end: 'done' } },
});

test('a command is judged as its sender, who learns nothing of the state if denied', async () => {
  const rules = [rule('allow', 'actor.id == context.starter', ['job:close'])];
  const { run, command } = await createWorld({ flows: [door], rules });
  await run();
  await expect(command('close', {}, owner)).rejects.toThrow('denied');
  expect(await command('close', {}, alice)).toMatchObject({ outcome: 'done' });
  await expect(command('close', {}, owner)).rejects.toThrow('denied');
  await expect(command('close', {}, alice)).rejects.toThrow('not_allowed_now');
});

test('a command can wait for approval by a second person', async () => {
  const rules = [
    rule('approve', 'true', ['job:close']),
    rule('allow', 'true', ['job:close']),
    rule('allow', 'context.requester != actor.id', ['session:answer']),
  ];
  const { runtime, run, command, after } = await createWorld({ flows: [door], rules });
  await run();
  await expect(runtime.command({ ...job, name: 'close' }, alice)).rejects.toThrow('needs_approval');
  const hash = hashIn(await after());
  await expect(command('session:answer', { hash, approve: true }, alice)).rejects.toThrow('denied');
  expect(await command('session:answer', { hash, approve: true }, owner)).toMatchObject({ outcome: 'done' });
});
