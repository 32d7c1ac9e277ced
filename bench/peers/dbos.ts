import { DBOS } from '@dbos-inc/dbos-sdk';
import type { Engine } from '../runtime/engine.ts';
import { createPool, eventFor, tool, verify } from './workload.ts';

// Of 4, 10, 20 and 64, this was the fastest at 64 at once.
const POOL_SIZE = 20;

const dbos: Engine = async (databaseUrl) => {
  const onWaiting = new Map<string | undefined, () => void>();
  const step = DBOS.registerStep(tool, { name: 'tool' });
  const workflow = DBOS.registerWorkflow(
    async () => {
      const before = await step(await step(0));
      onWaiting.get(DBOS.workflowID)?.();
      const event = await DBOS.recv('paid');
      return { event, count: await step(await step(await step(before))) };
    },
    { name: 'sale' },
  );

  const pool = createPool(databaseUrl, POOL_SIZE);
  DBOS.setConfig({
    name: 'bench',
    systemDatabaseUrl: databaseUrl,
    systemDatabasePool: pool,
    enableOTLP: false,
    tracingEnabled: false,
    logLevel: 'error',
  });
  await DBOS.launch();

  return {
    async runOne(id) {
      const waiting = new Promise<void>((resolve) => onWaiting.set(id, resolve));
      const handle = await DBOS.startWorkflow(workflow, { workflowID: id })();
      await waiting;
      onWaiting.delete(id);
      await DBOS.send(id, eventFor(id), 'paid');
      verify(id, await handle.getResult());
    },
    close: () => DBOS.shutdown().then(() => pool.end()),
  };
};
export default dbos;
