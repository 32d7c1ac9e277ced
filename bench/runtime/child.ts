import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { SetupError } from '../../server/src/setup-error.ts';
import type { Round } from './engine.ts';

const PATIENCE_MS = 60_000;

/** Starts an engine in a process of its own, so that none pays for another's heap, hooks or timers. */
export function forkEngine(name: string, modulePath: string, databaseUrl: string) {
  const child = fork(join(import.meta.dirname, 'worker.ts'), [modulePath, databaseUrl], {
    // A bare environment: no stray variable can turn on a peer's tracing or telemetry.
    env: { PATH: process.env.PATH, NODE_ENV: 'production' },
    stdio: ['ignore', 2, 2, 'ipc'],
  });
  const exited = once(child, 'exit');

  async function answer(): Promise<unknown> {
    const answered = once(child, 'message', { signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => undefined);
    const message = await Promise.race([answered, exited.then(() => undefined)]);
    if (!message) throw new SetupError(`The engine ${name} failed or stopped answering.`);
    return message[0];
  }

  return {
    name,
    ready: answer,
    async measure(round: Round): Promise<number> {
      child.send(round, () => {});
      return Number(await answer());
    },
    async [Symbol.asyncDispose]() {
      child.send('close', () => {});
      const impatience = setTimeout(() => child.kill('SIGKILL'), 3000);
      await exited;
      clearTimeout(impatience);
    },
  };
}
