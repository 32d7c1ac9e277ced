import { expect, test } from 'vitest';
import { z } from 'zod';
import { defineFlow, personal, remoteTool, replay } from './index.ts';
import { alice, calling, createWorld, job, noData, note, noting } from './testing.ts';

const tool = (more) => remoteTool({ name: 'tool', ...noData, run: () => null, ...more });
const rule = (more) => ({ id: 'rule', when: 'true', effect: 'allow', ...more });

test('unsound definitions stop the start, with the reason', async () => {
  const { open } = await createWorld({});
  const nosy = tool({ origin: 'model', input: z.object({ name: personal(z.string()) }) });
  for (const [problem, setup] of [
    ['flow "job": state "calling": unknown tool "gone"', { flows: [calling('gone')] }],
    ['"note" is defined twice', { tools: [note] }],
    ['"a:b" cannot name a tool', { tools: [tool({ name: 'a:b' })] }],
    ['a model may not be given personal data', { tools: [nosy] }],
    ['rule "rule": unknown tool "gone"', { rules: [rule({ tools: ['gone'] })] }],
    ['rule "rule": its id is taken', { rules: [rule(), rule()] }],
    ['rule "rule": `actor.role` has the wrong type', { rules: [rule({ when: 'actor.role' })] }],
  ])
    await expect(open(setup)).rejects.toThrow(problem);
});

const version = (text, { waiting = 'waiting', input = { count: z.int() }, fields = {}, when = 'true' } = {}) =>
  defineFlow({
    name: 'job',
    input,
    fields,
    facts: { go: {} },
    start: waiting,
    states: {
      [waiting]: { wait: { go: { when, to: 'noting' } } },
      noting: { call: noting(text), next: 'done' },
      done: { end: 'done' },
    },
  });

async function finishUnder(next) {
  const world = await createWorld({ flows: [version('old')] });
  await world.run({ count: 1 });
  const newer = await world.open({ flows: [next] });
  await newer.signal({ ...job, name: 'go', source: 'go' }, alice);
  await newer.settle();
  expect(await replay(world.db)).toMatchObject({ sessions: 1, failed: 0 });
  return { notes: await world.notes(), events: await world.events() };
}

test('a waiting session moves to the new version on its next event, by a journalled upgrade', async () => {
  expect(await finishUnder(version('new'))).toEqual({ notes: ['new'], events: ['start', 'upgrade', 'fact', 'result'] });
});

test.each([
  ['lacks its state', { waiting: 'renamed' }],
  ['does not fit its data', { input: { count: z.string() } }],
  ['needs a field that it never had', { input: { count: z.int(), more: z.int() }, when: 'more > 0' }],
])('a session goes on under its stored version if the new one %s', async (_, change) => {
  expect(await finishUnder(version('new', change))).toEqual({ notes: ['old'], events: ['start', 'fact', 'result'] });
});
