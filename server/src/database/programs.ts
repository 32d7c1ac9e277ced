import { execFileSync } from 'node:child_process';
import { existsSync, globSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';

export const OLDEST_MAJOR = 15;

// Debian, Red Hat and Homebrew keep the server's programs off PATH.
const usualFolders = [
  '/usr/lib/postgresql/*/bin',
  '/usr/pgsql-*/bin',
  '/{opt/homebrew,usr/local,home/linuxbrew/.linuxbrew}/opt/postgresql*/bin',
];

/** The folder of PostgreSQL's server programs, of that major version if one is given. PATH wins, then the newest. */
export function findPrograms(major?: number): string | undefined {
  const onPath = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const installed = globSync(usualFolders).sort((a, b) => b.localeCompare(a, 'en', { numeric: true }));
  return [...onPath, ...installed]
    .filter((folder) => existsSync(join(folder, 'initdb')))
    .map((folder) => dirname(realpathSync(join(folder, 'initdb'))))
    .find((folder) => (major ? majorOf(folder) === major : majorOf(folder) >= OLDEST_MAJOR));
}

function majorOf(folder: string): number {
  try {
    const version = execFileSync(join(folder, 'pg_ctl'), ['--version'], { encoding: 'utf8', stdio: 'pipe' });
    return Number(/\d+/.exec(version)?.[0]);
  } catch {
    return Number.NaN;
  }
}

export function installAdvice(major?: number): string {
  const [apt, brew] = major ? [`postgresql-${major}`, `postgresql@${major}`] : ['postgresql', 'postgresql'];
  return `Install it ("sudo apt-get install ${apt}" or "brew install ${brew}"), or set DATABASE_URL.`;
}
