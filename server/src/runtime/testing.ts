import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { z } from 'zod';
import { createTestDatabase } from '../../../tests/support/database.ts';
import { connect, sqlOf } from '../database/connect.ts';
import type { Incident } from './flows/state.ts';
import {
  createRuntime,
  createVault,
  defineFlow,
  type Flow,
  incidentSchema,
  localTool,
  type Rule,
  type Sender,
  type Tool,
} from './index.ts';

export const alice: Sender = { actor: { role: 'customer', id: 'alice' }, cause: 'test', origins: ['customer'] };
export const owner: Sender = { actor: { role: 'staff', id: 'owner' }, cause: 'test', origins: ['staff'] };

export const noData = { input: z.object({}), output: z.null() };

/** A local tool that leaves a row, so that a test can see what was committed. */
export const note = localTool({
  name: 'note',
  input: z.object({ text: z.string() }),
  output: z.null(),
  async run({ text }, { db }) {
    await sqlOf(db)`insert into notes (text) values (${text})`;
    return null;
  },
});

/** A call of `note` with a fixed text. */
export const noting = (text: string) => ({ tool: note.name, args: { text: JSON.stringify(text) } });

/** A flow that calls one tool with no arguments, and has no answer to a refusal. */
export const calling = (tool: string) =>
  defineFlow({
    name: 'job',
    start: 'calling',
    states: { calling: { call: { tool }, next: 'done' }, done: { end: 'done' } },
  });

/** The session that most tests are about. */
export const job = { flow: 'job', key: 'one', input: {} };

const raise = localTool({
  name: 'raise',
  input: z.object({ session: z.string(), incident: incidentSchema }),
  output: z.null(),
  async run({ incident }, { db }) {
    await sqlOf(db)`insert into incidents (incident) values (${JSON.stringify(incident)})`;
    return null;
  },
});

interface Setup {
  flows?: Flow[];
  tools?: Tool[];
  /** Left out, everything is allowed. */
  rules?: Rule[];
}

export const allowAll: Rule = { id: 'all', when: 'true', effect: 'allow' };

/** Runtimes for a test on one database, with a clock that only the test moves. */
export async function createWorld(setup: Setup) {
  const { sql, db, url } = await createTestDatabase();
  await sql`create table notes (id serial, text text)`;
  await sql`create table incidents (id serial, incident text)`;
  const vault = createVault('a master key for tests');
  const clock = { time: 1_800_000_000_000 };
  const logs: string[] = [];

  /** One more process. Like the demo's database it has one connection, so using the pool in a transaction hangs. */
  async function open(changes: Setup = {}) {
    const { flows = [], tools = [], rules = [allowAll] } = { ...setup, ...changes };
    const database = connect(url, { max: 1 });
    onTestFinished(database.close);
    const runtime = await createRuntime({
      database,
      vault,
      flows,
      tools: [note, raise, ...tools],
      policy: { rules: [...rules, { id: 'raise', tools: [raise.name], when: 'true', effect: 'allow' }] },
      raiseWith: raise.name,
      now: () => clock.time,
      log: pino({}, { write: (line) => void logs.push(line) }),
    });
    return { ...runtime, database };
  }

  const runtime = await open();
  /** Moves the clock, does all that is then due, and returns the state of `job`. */
  async function after(ms = 0) {
    clock.time += ms;
    await runtime.settle();
    return runtime.rest(job);
  }

  return {
    ...{ sql, db, vault, clock, logs, open, runtime, after },
    async run(input = {}) {
      await runtime.start({ ...job, input }, alice);
      return after();
    },
    async command(name: string, data = {}, sender = owner) {
      await runtime.command({ ...job, name, data }, sender);
      return after();
    },
    async signal(name: string, data = {}, source = name) {
      await runtime.signal({ ...job, name, data, source }, alice);
      return after();
    },
    notes: async () => (await sql`select text from notes order by id`).map(({ text }): string => text),
    incidents: async () =>
      (await sql`select incident from incidents order by id`).map(({ incident }): Incident => JSON.parse(incident)),
    events: async () =>
      (await sql`select entry->'event'->>'type' as type from journal where session = 'job:one' order by seq`).map(
        ({ type }): string => type,
      ),
  };
}
