import { setTimeout as pause } from 'node:timers/promises';
import type { MiddlewareHandler } from 'hono';

const patienceMs = 5000;

/** Whether the app is ready yet, and its way to stop without cutting off the requests under way. */
export function createLifetime() {
  const underWay = new Set<Promise<void>>();
  let phase: 'starting' | 'ready' | 'stopping' = 'starting';

  const guard: MiddlewareHandler = async (c, next) => {
    if (phase === 'stopping') return c.text('Stopping', 503, { 'Retry-After': '1' });
    const handled = next();
    underWay.add(handled);
    await handled.finally(() => underWay.delete(handled));
  };

  return {
    guard,
    isReady: () => phase === 'ready',
    ready() {
      phase = 'ready';
    },
    async close() {
      phase = 'stopping';
      await Promise.race([Promise.allSettled(underWay), pause(patienceMs, undefined, { ref: false })]);
    },
  };
}
