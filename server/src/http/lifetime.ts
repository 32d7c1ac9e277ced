import { setTimeout as pause } from 'node:timers/promises';
import type { MiddlewareHandler } from 'hono';
import { sqlOf } from '../database/connect.ts';
import { refusal } from '../shop/refusal.ts';
import type { Shop } from '../shop/shop.ts';
import type { Context, Env } from './route.ts';

const patienceMs = 5000;
const databaseMs = 3000;

const after = <Value>(ms: number, value: Value) => pause(ms, value, { ref: false });

/** Whether the app can take requests, and its way to stop without cutting off those under way. */
export function createLifetime({ db, health }: Shop) {
  const underWay = new Set<Promise<void>>();
  let phase: 'starting' | 'ready' | 'stopping' = 'starting';

  const guard: MiddlewareHandler<Env> = async (c, next) => {
    // The bot's requests belong to work that is itself under way.
    if (phase === 'stopping' && !c.env?.as) throw refusal('unavailable');
    const handled = next();
    underWay.add(handled);
    await handled.finally(() => underWay.delete(handled));
  };

  /** Only the database's outage fails it: without Telegram or Stripe, the process still has requests to serve. */
  async function answerHealth(c: Context) {
    const asked = sqlOf(db)`select 1`.then(Boolean, () => false);
    const answered = await Promise.race([asked, after(databaseMs, false)]);
    const down = [...(answered ? [] : ['database']), ...health.down().filter((service) => service !== 'database')];
    const ok = phase === 'ready' && answered;
    return c.json({ ok, ...(down.length > 0 && { down }) }, ok ? 200 : 503);
  }

  return {
    guard,
    answerHealth,
    ready() {
      phase = 'ready';
    },
    async close() {
      phase = 'stopping';
      await Promise.race([Promise.allSettled(underWay), after(patienceMs, undefined)]);
    },
  };
}
