import { randomBytes } from 'node:crypto';
import { pino } from 'pino';
import { z } from 'zod';
import { connect } from '../../server/src/database/connect.ts';
import { migrate } from '../../server/src/database/migrate.ts';
import {
  createRuntime,
  createVault,
  defineFlow,
  incidentSchema,
  remoteTool,
  type Tool,
} from '../../server/src/runtime/index.ts';

export const counted = { input: z.object({ count: z.int() }), output: z.int() };

const next = remoteTool({ name: 'next', ...counted, run: ({ count }) => count + 1 });

const raise = remoteTool({
  name: 'raise',
  input: z.object({ session: z.string(), incident: incidentSchema }),
  output: z.null(),
  run: () => null,
});

/** Two tools, an outside event, three more tools. `first` may stand in for the first of them. */
export async function openWorkload(url: string, first: Tool = next) {
  const count = (tool = next.name) => ({ tool, args: { count: 'count' }, save: 'count' });
  const flow = defineFlow({
    name: 'work',
    input: { count: z.int() },
    facts: { go: { add: z.int() } },
    start: 'one',
    states: {
      one: { call: count(first.name), next: 'two' },
      two: { call: count(), next: 'waiting' },
      waiting: { wait: { go: { set: { count: 'count + event.add' }, to: 'three' } } },
      three: { call: count(), next: 'four' },
      four: { call: count(), next: 'five' },
      five: { call: count(), next: 'done' },
      done: { end: 'done' },
    },
  });
  const database = connect(url);
  await migrate(database.db);
  const runtime = await createRuntime({
    database,
    vault: createVault(randomBytes(32).toString('hex')),
    flows: [flow],
    tools: [...new Set([first, next, raise])],
    policy: { rules: [{ id: 'work', when: 'actor.role == "flow" && actor.id == "work"', effect: 'allow' }] },
    raiseWith: raise.name,
    now: Date.now,
    log: pino(process.stderr),
  });
  await runtime.serve();
  const sender = { actor: { role: 'customer', id: 'bench' }, cause: 'request', origins: ['customer' as const] };

  return {
    database,
    async runOne(key: string) {
      const address = { flow: flow.name, key };
      await runtime.start({ ...address, input: { count: 0 } }, sender);
      await runtime.rest(address);
      await runtime.signal({ ...address, name: 'go', data: { add: 10 }, source: `go:${key}` }, sender);
      const state = await runtime.rest(address);
      if (state?.outcome !== 'done' || state.data.count !== 15)
        throw new Error(`Wrong result: ${JSON.stringify(state)}`);
    },
    async close() {
      await runtime.close();
      await database.close();
    },
  };
}
