import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, statSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { SetupError } from '../setup-error.ts';

const isRoot = process.getuid?.() === 0;

/**
 * Runs one of PostgreSQL's programs on the cluster in `home`. `args` is given the path by which the program reaches it.
 *
 * PostgreSQL refuses to run as root, and another user cannot pass through a private folder such as /root. So on Linux
 * root hands `home` over as an open descriptor: that opens the one folder, and nothing above it changes its mode.
 */
export async function runProgram(program: string, home: string, args: (home: string) => string[]): Promise<void> {
  const descriptor = openSync(home, 'r');
  try {
    const child = spawn(program, args(isRoot && process.platform === 'linux' ? '/proc/self/fd/3' : home), {
      ...(isRoot && handOver(home)),
      cwd: '/',
      // The server outlives this process, and has no use for its secrets or its PG* variables.
      env: { PATH: process.env.PATH, LD_LIBRARY_PATH: process.env.LD_LIBRARY_PATH, LC_ALL: 'C' },
      stdio: ['ignore', 'ignore', 'pipe', descriptor],
    });
    const [complaint, [code]] = await Promise.all([child.stderr && text(child.stderr), once(child, 'exit')]);
    if (code !== 0) throw new Error(complaint?.trim());
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    const advice =
      isRoot && /EACCES|Permission denied/.test(reason)
        ? '\nPostgreSQL cannot run as root, and its own user was refused. Run Tillroll as an ordinary user, ' +
          'install PostgreSQL where every user can run it, or set DATABASE_URL.'
        : '';
    throw new SetupError(`${program} failed in ${home}: ${reason}${advice}`);
  } finally {
    closeSync(descriptor);
  }
}

/** Returns the ordinary user who owns `home`, first giving it to one if it is root's. */
function handOver(home: string): { uid: number; gid: number } {
  if (statSync(home).uid === 0) {
    const user = spawnSync('id', ['postgres']).status === 0 ? 'postgres' : 'nobody';
    const group = execFileSync('id', ['-g', user], { encoding: 'utf8' }).trim();
    execFileSync('chown', ['-R', `${user}:${group}`, home], { stdio: 'pipe' });
  }
  const { uid, gid } = statSync(home);
  return { uid, gid };
}
