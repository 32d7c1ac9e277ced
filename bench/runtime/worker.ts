// The child process of one engine. It answers each round it is sent with the runs finished per second.
import { randomUUID } from 'node:crypto';
import type { Engine, Round } from './engine.ts';

const [modulePath = '', databaseUrl = ''] = process.argv.slice(2);
const start: Engine = (await import(modulePath)).default;
const engine = await start(databaseUrl);

/** Runs under way at the deadline are finished, and both they and their time count. */
async function measure({ concurrency, milliseconds }: Round): Promise<number> {
  const began = performance.now();
  let finished = 0;
  const keepRunning = async () => {
    do {
      await engine.runOne(randomUUID());
      finished++;
    } while (performance.now() - began < milliseconds);
  };
  await Promise.all(Array.from({ length: concurrency }, keepRunning));
  return (finished * 1000) / (performance.now() - began);
}

process.on('message', async (message: Round | 'close') => {
  if (message === 'close') await engine.close().then(() => process.exit());
  else process.send?.(await measure(message));
});
process.on('disconnect', () => process.exit(1));
process.send?.('ready');
