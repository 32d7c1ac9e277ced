import { MessagePort } from 'node:worker_threads';
import { Piscina } from 'piscina';

type Jobs<Module> = { [Name in keyof Module]: (job: never) => unknown };

/**
 * Runs a module's functions in a worker, one at a time, so that the shop goes on answering. A job that needs too much
 * memory ends only the worker. It stops when left idle, and so never has to be closed.
 */
export function threadOf<Module extends Jobs<Module>>(module: URL) {
  const pool = new Piscina({
    filename: module.href,
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: 5000,
    recordTiming: false,
    resourceLimits: { maxOldGenerationSizeMb: 2048 },
  });
  return <Name extends keyof Module & string>(
    name: Name,
    job: Parameters<Module[Name]>[0],
    signal?: AbortSignal,
  ): Promise<Awaited<ReturnType<Module[Name]>>> =>
    pool.run(job, {
      name,
      signal,
      transferList: Object.values<unknown>(job).filter((value) => value instanceof MessagePort),
    });
}
