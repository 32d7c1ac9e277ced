import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';

const main = join(import.meta.dirname, '../../cli/src/main.ts');

/** Runs `tillroll` in a process of its own, and returns what it prints with `--json`. */
export async function runCommand<Answer>(env: NodeJS.ProcessEnv, args: string[]): Promise<Answer> {
  const { stdout } = await promisify(execFile)(process.execPath, [main, ...args, '--json'], {
    env,
    maxBuffer: 2 ** 26,
  });
  return JSON.parse(stdout);
}
