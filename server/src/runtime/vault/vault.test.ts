import { expect, test } from 'vitest';
import { z } from 'zod';
import { createVault, defineFlow, localTool, personal, reference, remoteTool, replay } from '../index.ts';
import { alice, createWorld } from '../testing.ts';

const text = personal(z.string());
const aReference = expect.stringMatching(/^vault:/);

async function delivered() {
  const seen = {};
  const watching = (name, input, more = {}) =>
    remoteTool({
      name,
      input: z.object(input),
      output: z.object({ key: text }),
      ...more,
      run(args) {
        seen[name] = args;
        return { key: 'Secret key' };
      },
    });
  const tools = [
    watching('send', { name: text, phone: reference }),
    watching('model', { a: reference, b: reference, c: reference }, { origin: 'model' }),
  ];
  const flow = defineFlow({
    name: 'job',
    input: { name: text },
    facts: { told: { phone: text.max(30) } },
    fields: { phone: text, sent: z.object({ key: text }) },
    start: 'waiting',
    states: {
      waiting: { wait: { told: { set: { phone: 'event.phone' }, to: 'sending' } } },
      sending: { call: { tool: 'send', args: { name: 'name', phone: 'phone' }, save: 'sent' }, next: 'asking' },
      asking: { call: { tool: 'model', args: { a: 'name', b: 'phone', c: 'name' } }, next: 'done' },
      done: { end: 'done' },
    },
  });
  const world = await createWorld({ flows: [flow], tools });
  await world.run({ name: 'Secret name' });
  const { data } = await world.signal('told', { phone: 'Secret phone' });
  return { ...world, seen, references: [data.name, data.phone, data.sent.key] };
}

/** Every table and the log, with bytes shown as text. */
async function dump({ sql, logs }) {
  const tables = await sql`select tablename from pg_tables where schemaname = 'public'`;
  const rows = await Promise.all(tables.map(({ tablename }) => sql`select * from ${sql(tablename)}`));
  const cells = rows.flat().flatMap(Object.values);
  return cells.map((cell) => (Buffer.isBuffer(cell) ? cell.toString() : JSON.stringify(cell))).join() + logs.join();
}

test('personal data in input, facts and results is stored only as references', async () => {
  const world = await delivered();
  expect(await dump(world)).toContain(world.references[0]);
  expect(await dump(world)).not.toContain('Secret');
  const opened = await world.vault.open(world.db, world.references);
  expect(world.references.map((one) => opened.get(one))).toEqual(['Secret name', 'Secret phone', 'Secret key']);
});

test('a tool sees the plaintext that it declared, and a model sees placeholders', async () => {
  expect((await delivered()).seen).toEqual({
    send: { name: 'Secret name', phone: aReference },
    model: { a: '[personal 1]', b: '[personal 2]', c: '[personal 1]' },
  });
});

test('erasing a person destroys their data, and the journal still verifies', async () => {
  const { vault, db, sql, references } = await delivered();
  await vault.erase(db, 'alice');
  expect((await vault.open(db, references)).size).toBe(0);
  await vault.put(db, 'alice', new Map([['vault:late', 'Secret, and too late']]));
  expect(await sql`select value from vault_values union select key from vault_keys`).toEqual([{ value: null }]);
  expect(await replay(db)).toMatchObject({ sessions: 1, failed: 0 });
});

test('nothing opens under another master key', async () => {
  const { db, references } = await delivered();
  await expect(createVault('another key').open(db, references)).rejects.toThrow();
});

test('a person is found by an exact value, which is not stored, until they are erased', async () => {
  const world = await createWorld({});
  const { vault, db } = world;
  const [subject, again] = await Promise.all([1, 2].map(() => vault.identify(db, 'account', 'Secret id')));
  expect([again, await vault.find(db, 'account', 'Secret id')]).toEqual([subject, subject]);
  expect(await vault.find(db, 'phone', 'Secret id')).toBeUndefined();
  expect(await dump(world)).not.toContain('Secret');
  await vault.erase(db, subject);
  expect(await vault.find(db, 'account', 'Secret id')).toBeUndefined();
});

test('marks are found in lists, unions and records, whatever the key', async () => {
  const input = z.object({
    list: z.array(z.object({ name: text.nullable() })),
    either: z.union([z.object({ name: text }), z.int()]),
    record: z.record(z.string(), text),
  });
  const tool = localTool({
    name: 'echo',
    input,
    output: z.boolean(),
    run: (got) => got.record.constructor === 'Secret',
  });
  const world = await createWorld({ tools: [tool] });
  const args = { list: [{ name: 'Secret' }, { name: null }], either: { name: 'Secret' } };
  expect(await world.runtime.call(tool, { ...args, record: { constructor: 'Secret' } }, alice)).toBe(true);
  expect(await dump(world)).not.toContain('Secret');
});

const blabbing = {
  name: 'blab',
  input: z.object({ name: text }),
  output: z.null(),
  retry: { attempts: 1 },
  run({ name }) {
    throw Object.assign(new Error('failed', { cause: new Error(`no such person: ${name}`) }), { params: [name] });
  },
};

test('an error that quotes personal data is journalled and logged with references', async () => {
  const tool = remoteTool(blabbing);
  const world = await createWorld({ tools: [tool] });
  await expect(world.runtime.call(tool, { name: 'Secret name' }, alice)).rejects.toThrow('still_trying');
  await world.after();
  expect((await world.incidents())[0].detail).toContain('no such person: vault:');
  expect(await dump(world)).not.toContain('Secret');
});

test('the error that a caller gets holds no personal data either', async () => {
  const tool = localTool(blabbing);
  const { runtime } = await createWorld({ tools: [tool] });
  const error = await runtime.call(tool, { name: 'Secret name' }, alice).catch((thrown) => thrown);
  expect(error.message).toContain('no such person: vault:');
  expect(JSON.stringify(error, Object.getOwnPropertyNames(error))).not.toContain('Secret');
});
