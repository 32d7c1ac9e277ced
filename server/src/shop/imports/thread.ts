import { MessagePort } from 'node:worker_threads';
import { Piscina } from 'piscina';
import type * as worker from './worker.ts';

type Jobs = typeof worker;
export type Thread = ReturnType<typeof createThread>;

/**
 * Large files are read and written in a worker, one at a time, so that the shop goes on answering. A file that needs
 * too much memory ends only the worker. It stops when left idle, and so never has to be closed.
 */
export function createThread() {
  const pool = new Piscina({
    filename: new URL('./worker.ts', import.meta.url).href,
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: 5000,
    recordTiming: false,
    resourceLimits: { maxOldGenerationSizeMb: 2048 },
  });
  return <Name extends keyof Jobs>(
    name: Name,
    job: Parameters<Jobs[Name]>[0],
    signal?: AbortSignal,
  ): Promise<Awaited<ReturnType<Jobs[Name]>>> =>
    pool.run(job, { name, signal, transferList: Object.values(job).filter((value) => value instanceof MessagePort) });
}
