import { ok } from 'node:assert';
import { type Actor, assign, createActor, setup } from 'xstate';
import type { Engine } from '../runtime/engine.ts';
import { createPool, eventFor, tool, verify } from './workload.ts';

// Of 4, 10, 20 and 64, this was the fastest at 64 at once.
const POOL_SIZE = 64;

const onResult = (target: string) => ({ on: { result: { target, actions: 'keep' as const } } });

// Tools are called from outside the machine: an invoked actor would start before the snapshot was stored.
const machine = setup({
  types: {
    context: {} as { count: number; event: string | null },
    events: {} as { type: 'result' | 'paid'; values: { count: number } | { event: string } },
  },
  actions: { keep: assign(({ event }) => event.values) },
}).createMachine({
  context: { count: 0, event: null },
  initial: 'first',
  states: {
    first: onResult('second'),
    second: onResult('waiting'),
    waiting: { on: { paid: { target: 'third', actions: 'keep' } } },
    third: onResult('fourth'),
    fourth: onResult('fifth'),
    fifth: onResult('done'),
    done: { type: 'final' },
  },
});

const xstate: Engine = async (databaseUrl) => {
  const pool = createPool(databaseUrl, POOL_SIZE);
  await pool.query('create table snapshots (id text primary key, snapshot jsonb not null)');

  /** Stores a snapshot and calls the next tool, until the machine waits or ends. */
  async function advance(id: string, actor: Actor<typeof machine>): Promise<void> {
    for (;;) {
      await pool.query({
        name: 'save',
        text: 'insert into snapshots values ($1, $2) on conflict (id) do update set snapshot = excluded.snapshot',
        values: [id, actor.getPersistedSnapshot()],
      });
      const state = actor.getSnapshot();
      if (state.status === 'done' || state.matches('waiting')) return;
      actor.send({ type: 'result', values: { count: await tool(state.context.count) } });
    }
  }

  return {
    async runOne(id) {
      const actor = createActor(machine).start();
      await advance(id, actor);
      actor.send({ type: 'paid', values: { event: eventFor(id) } });
      await advance(id, actor);
      ok(actor.getSnapshot().status === 'done');
      verify(id, actor.getSnapshot().context);
    },
    close: () => pool.end(),
  };
};
export default xstate;
