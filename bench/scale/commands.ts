import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { addDays } from '@tillroll/shared';
import { runCommand } from '../large-shop/command.ts';
import { type Furnished, oneRow } from './furnish.ts';
import type { Probe } from './probe.ts';

/** The commands whose work is not the whole shop, as that of a full export, replay or verification is. */
export async function commandProbes({ env, year, ids }: Furnished): Promise<Probe[]> {
  const [catalog, out] = [join(env.DATA_DIR, 'one-row.csv'), join(env.DATA_DIR, 'report.csv')];
  await writeFile(catalog, oneRow);
  return Object.entries({
    'settings list': [],
    'policy show': [],
    replay: [`order:${ids.order}`],
    'report close': ['--to', year.to, '--out', out],
    'report sales': ['--from', addDays(year.to, -6), '--to', year.to, '--out', out],
    import: [catalog, '--dry-run'],
  }).map(([name, args]) => ({ name: `tillroll ${name}`, run: () => runCommand(env, [...name.split(' '), ...args]) }));
}
