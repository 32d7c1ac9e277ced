import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as pause } from 'node:timers/promises';
import { z } from 'zod';
import type { Diary } from './diary.ts';

const command = join(import.meta.dirname, '../../cli/src/main.ts');
const startMs = 60_000;

const Started = z.object({ url: z.string(), ownerLink: z.string().nullable() });

export type Server = ReturnType<typeof superviseServer>;

/** Keeps one `tillroll start` running, as systemd would. It may fail to start while its database is away. */
export function superviseServer(env: NodeJS.ProcessEnv, logFile: string, diary: Diary) {
  let child: ChildProcess | undefined;
  let started: z.infer<typeof Started> | undefined;
  let wanted = true;
  const kill = () => void child?.kill('SIGKILL');

  async function live() {
    const running = spawn(process.execPath, [command, 'start', '--json'], { env, stdio: ['ignore', 'pipe', 'pipe'] });
    child = running;
    running.stderr.on('data', (chunk) => appendFileSync(logFile, chunk));
    createInterface(running.stdout).once('line', (line) => {
      started = Started.safeParse(JSON.parse(line)).data;
    });
    const [code, signal] = await once(running, 'close');
    if (started && !running.killed) diary.mishaps.push(`A server died by itself (${signal ?? `exit code ${code}`})`);
    started = undefined;
  }

  async function supervise() {
    for (; wanted; await pause(100)) await live();
  }

  async function ready() {
    const deadline = Date.now() + startMs;
    while (!started || child?.killed) {
      if (Date.now() > deadline) throw new Error(`A server does not start. See ${logFile}`);
      await pause(50);
    }
    return started;
  }

  process.once('exit', kill);
  const supervising = supervise();
  return {
    url: () => started?.url,
    ready,
    kill,
    async [Symbol.asyncDispose]() {
      wanted = false;
      kill();
      await supervising;
      process.off('exit', kill);
    },
  };
}
