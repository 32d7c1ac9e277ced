import { existsSync } from 'node:fs';
import { access, constants, stat, statfs } from 'node:fs/promises';
import { dirname } from 'node:path';
import { ok, problem, skipped, warning } from './finding.ts';

/** Stripe's signatures last five minutes, and a lease five seconds. */
const [closeMs, farMs] = [5000, 60_000];

/** `leads` says how far each other clock is ahead of this machine's, if that is known. */
export function checkClock(leads: Record<string, number | undefined>) {
  const known = Object.entries(leads).flatMap(([name, ms]) => (ms === undefined ? [] : { name, ms }));
  const [worst] = known.toSorted((a, b) => Math.abs(b.ms) - Math.abs(a.ms));
  if (!worst) return skipped('No other clock could be read.');
  const gap = Math.abs(worst.ms);
  if (gap < closeMs) return ok(`It agrees with ${known.map(({ name }) => `${name}'s`).join(' and ')}.`);
  return (gap < farMs ? warning : problem)(
    `It is ${Math.round(gap / 1000)} seconds ${worst.ms > 0 ? 'behind' : 'ahead of'} ${worst.name}'s.`,
    'Have the time synchronised: sudo timedatectl set-ntp true',
  );
}

const existing = (path: string): string => (existsSync(path) ? path : existing(dirname(path)));

export async function checkDisk(dataDir: string) {
  const folder = existing(dataDir);
  await access(folder, constants.W_OK);
  const [{ bavail, bsize }, found] = await Promise.all([statfs(folder), stat(folder)]);
  if (!found.isDirectory()) return problem(`${folder} is not a folder.`, 'Choose another DATA_DIR.');
  const gigabytes = (bavail * bsize) / 1e9;
  const free = `${gigabytes.toFixed(1)} GB free for ${dataDir}.`;
  if (gigabytes < 1)
    return (gigabytes < 0.2 ? problem : warning)(`Only ${free}`, 'Free some space, or enlarge the disk.');
  if (folder === dataDir && found.mode & 0o004)
    return warning(`Other users can list ${dataDir}.`, `Close it: chmod 700 ${dataDir}`);
  return ok(free);
}
