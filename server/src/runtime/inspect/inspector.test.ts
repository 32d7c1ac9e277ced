import { expect, test } from 'vitest';
import { z } from 'zod';
import { defineFlow } from '../index.ts';
import { allowAll, createWorld, noting } from '../testing.ts';

const counter = (most: number) =>
  defineFlow({
    name: 'job',
    input: { count: z.int() },
    facts: { add: {} },
    budget: { steps: null },
    start: 'counting',
    states: {
      counting: { wait: { add: [{ when: `count == ${most}`, to: 'telling' }, { set: { count: 'count + 1' } }] } },
      telling: { call: noting('full'), next: 'done' },
      done: { end: 'done' },
    },
  });

async function counted(times: number, most: number) {
  const world = await createWorld({ flows: [counter(most)] });
  await world.run({ count: 0 });
  for (let time = 0; time < times; time++) await world.signal('add', {}, `add ${time}`);
  return world;
}

test('any page of a long session has the right states, in whatever order the pages are read', async () => {
  const { inspector } = (await counted(250, 1000)).runtime;
  for (const after of [200, 100, 237, 0]) {
    const { steps } = await inspector.steps('job:one', after);
    expect(steps).toHaveLength(Math.min(100, 251 - after));
    expect(steps.map(({ state }) => state.data.count)).toEqual(steps.map((_, index) => after + index));
  }
});

test("a fork moves to another version of the flow, and does not run that version's tool", async () => {
  const world = await counted(5, 1000);
  const { inspector } = await world.open({ flows: [counter(3)] });
  const { flows } = await inspector.choices('job:one', 2);
  const fork = await inspector.fork('job:one', { after: 2, flow: flows.find(({ current }) => current)?.hash });
  expect(fork.steps.map(({ type }) => type)).toEqual(['upgrade', 'fact', 'fact', 'fact']);
  expect([fork.steps.at(-1)?.state.at, fork.needs]).toEqual(['telling', ['note']]);
  expect(await world.notes()).toEqual([]);
});

test('a session with an unreadable entry still opens', async () => {
  const { sql, runtime } = await counted(2, 1000);
  await sql`update journal set entry = '{"event":7}' where session = 'job:one' and seq = 2`;
  const { steps } = await runtime.inspector.steps('job:one', 0);
  expect(steps.map(({ type }) => type)).toEqual(['start', 'damaged', 'fact']);
});

test('a fork under another stored policy judges the same calls anew', async () => {
  const world = await counted(1, 0);
  const { inspector } = await world.open({
    rules: [allowAll, { id: 'no-notes', tools: ['note'], when: 'true', effect: 'deny' }],
  });
  const { policies } = await inspector.choices('job:one', 0);
  const { steps } = await inspector.fork('job:one', {
    after: 0,
    policy: policies.find(({ current }) => current)?.hash,
  });
  expect(steps.at(-1)).toMatchObject({ answers: { decision: { rule: 'no-notes' } }, state: { status: 'parked' } });
  expect((await inspector.find(['job:one']))[0]?.outcome).toBe('done');
});
