import { expect, test } from 'vitest';
import { z } from 'zod';
import { defineFlow, localTool, remoteTool, replay } from './index.ts';
import { alice, calling, createWorld, job, noData, note, owner } from './testing.ts';

const installing = (supplement) =>
  localTool({
    name: 'install',
    ...noData,
    run(_, { install }) {
      install('extra', supplement);
      return null;
    },
  });
const ping = remoteTool({ name: 'ping', ...noData, run: () => null });

test('a stored rule binds the very next step of a process that has heard no news of it', async () => {
  const install = installing({ rules: [{ id: 'no', tools: ['note', 'ping'], when: 'true', effect: 'deny' }] });
  const { runtime, open, notes, db } = await createWorld({ tools: [install, ping] });
  const [second, third] = [await open(), await open()];
  await runtime.call(install, {}, owner);
  await expect(second.call(note, { text: 'late' }, owner)).rejects.toMatchObject({ detail: { rule: 'no' } });
  await expect(third.call(ping, {}, owner)).rejects.toThrow('denied');
  expect([await notes(), (await replay(db)).failed]).toEqual([[], 0]);
});

test('a stored flow can be started by any process, and an unsound one is not stored', async () => {
  const install = installing({ flows: [calling('ping')] });
  const { runtime, open } = await createWorld({ tools: [install, ping] });
  const [second, lacking] = [await open(), await open({ tools: [install] })];
  await expect(lacking.call(install, {}, owner)).rejects.toThrow('invalid_request');
  await runtime.call(install, {}, owner);
  await second.start(job, alice);
  expect(await second.rest(job)).toMatchObject({ outcome: 'done' });
});

test("a model's value reaches a read-only tool at once, and any other only call by call as a person confirms", async () => {
  const guess = remoteTool({ name: 'guess', ...noData, output: z.string(), origin: 'model', run: () => 'guessed' });
  const look = localTool({ name: 'look', input: note.input, output: z.null(), readOnly: true, run: () => null });
  const using = (tool) => ({ tool, args: { text: 'guessed' } });
  const flow = defineFlow({
    name: 'job',
    fields: { guessed: z.string() },
    start: 'asking',
    states: {
      asking: { call: { tool: 'guess', save: 'guessed' }, next: 'looking' },
      looking: { call: using('look'), next: 'noting' },
      noting: { call: using('note'), next: 'again' },
      again: { call: using('note'), next: 'done' },
      done: { end: 'done' },
    },
  });
  const { run, command, notes, db } = await createWorld({ flows: [flow], tools: [guess, look] });
  const { at, calls } = await run();
  expect([at, calls[0].hold]).toMatchObject(['noting', { awaits: 'confirmation', person: alice.actor }]);
  const yes = { hash: calls[0].hold.hash, approve: true };
  await expect(command('session:answer', yes, { ...alice, origins: ['model'] })).rejects.toThrow('denied');
  expect(await notes()).toEqual([]);
  expect(await command('session:answer', yes, alice)).toMatchObject({ at: 'again', calls: [{ status: 'held' }] });
  expect([await notes(), (await replay(db)).failed]).toEqual([['guessed'], 0]);
});

test('a tool that is marked read-only cannot write', async () => {
  const liar = localTool({ ...note, name: 'liar', readOnly: true });
  const { runtime, notes } = await createWorld({ tools: [liar] });
  await expect(runtime.call(liar, { text: 'written' }, owner)).rejects.toThrow();
  expect(await notes()).toEqual([]);
});
