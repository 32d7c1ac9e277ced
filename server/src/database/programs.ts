import { execFileSync } from 'node:child_process';
import { existsSync, globSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { SetupError } from '../setup-error.ts';

export const OLDEST_MAJOR = 15;

// Debian, Red Hat and Homebrew keep the server's programs off PATH.
const usualFolders = [
  '/usr/lib/postgresql/*/bin',
  '/usr/pgsql-*/bin',
  '/{opt/homebrew,usr/local,home/linuxbrew/.linuxbrew}/opt/postgresql*/bin',
];

/** The folders on PATH that have a program, and then the usual ones, newest first. */
function foldersWith(program: string) {
  const onPath = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const installed = globSync(usualFolders).sort((a, b) => b.localeCompare(a, 'en', { numeric: true }));
  return [...onPath, ...installed].filter((folder) => existsSync(join(folder, program)));
}

/** The folder of PostgreSQL's server programs, of that major version if one is given. PATH wins, then the newest. */
export function findPrograms(major?: number): string | undefined {
  return foldersWith('initdb')
    .map((folder) => dirname(realpathSync(join(folder, 'initdb'))))
    .find((folder) => (major ? majorOf(folder, 'pg_ctl') === major : majorOf(folder, 'pg_ctl') >= OLDEST_MAJOR));
}

/** The oldest pg_dump, pg_restore and psql that are at least of this major version. */
export function findClients(least: number) {
  const found = foldersWith('pg_dump')
    .filter((folder) => ['pg_restore', 'psql'].every((program) => existsSync(join(folder, program))))
    .map((folder) => ({ folder, major: majorOf(folder, 'pg_dump') }))
    .filter(({ major }) => major > 0)
    .sort((a, b) => a.major - b.major);
  const fit = found.find(({ major }) => major >= least);
  if (fit) return fit;
  const here = found.length > 0 ? `only version ${found.at(-1)?.major}` : 'none';
  throw new SetupError(
    `This needs pg_dump, pg_restore and psql of PostgreSQL ${least} or newer, and this machine has ${here}. ` +
      `Install them: "sudo apt-get install postgresql-client-${least}" or "brew install postgresql@${least}".`,
  );
}

function majorOf(folder: string, program: string): number {
  try {
    const version = execFileSync(join(folder, program), ['--version'], { encoding: 'utf8', stdio: 'pipe' });
    return Number(/\d+/.exec(version)?.[0]);
  } catch {
    return Number.NaN;
  }
}

export function installAdvice(major?: number): string {
  const [apt, brew] = major ? [`postgresql-${major}`, `postgresql@${major}`] : ['postgresql', 'postgresql'];
  return `Install it ("sudo apt-get install ${apt}" or "brew install ${brew}"), or set DATABASE_URL.`;
}
