import { type Account, day } from './account.ts';
import { takeFees } from './fees.ts';
import { expireSession } from './sessions.ts';

/** Returns a function that does what is due: Sessions expire, fees are taken, keys and events are forgotten. */
export function createCatchUp(account: Account) {
  const { state } = account;
  let last: number | undefined;

  function forget(rows: Record<string, { created: number }>, before: number) {
    const stale = Object.entries(rows).filter(([, row]) => row.created < before);
    for (const [key] of stale) delete rows[key];
    if (stale.length > 0) account.changed();
  }

  return () => {
    const now = account.seconds();
    if (now === last) return;
    last = now;
    for (const { session } of Object.values(state.checkouts)) {
      if (session.status === 'open' && session.expires_at <= now) expireSession(account, session.id);
    }
    takeFees(account);
    forget(state.replies, now - day);
    forget(state.events, now - 30 * day);
  };
}
