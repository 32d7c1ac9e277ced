import { SetupError } from '@tillroll/server';
import { Unavailable } from '@tillroll/shared';

/** A `problem` stops the shop or loses something, and a `warning` may. */
export interface Finding {
  status: 'ok' | 'warning' | 'problem' | 'skipped';
  found: string;
  mend?: string;
}

export const ok = (found: string): Finding => ({ status: 'ok', found });
export const skipped = (found: string): Finding => ({ status: 'skipped', found });
export const warning = (found: string, mend: string): Finding => ({ status: 'warning', found, mend });
export const problem = (found: string, mend: string): Finding => ({ status: 'problem', found, mend });

export const checkNetwork = "Check this machine's network and firewall, and try again.";

/** A set-up error says on its first line what is wrong, and may say after it what to do. */
export function findingOf(error: unknown, otherwise: string) {
  if (error instanceof Unavailable) return problem(`${error.message}.`, checkNetwork);
  if (!(error instanceof SetupError)) return problem(String(error).split('\n')[0] ?? '', otherwise);
  const [found = '', ...mend] = error.message.split('\n');
  return problem(found, mend.join(' ') || otherwise);
}
