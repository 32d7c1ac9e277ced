import { tooManyRequests } from './errors.ts';
import type { World } from './world.ts';

/** Token buckets. The sizes leave room for a sender that keeps the published pace, in bursts and with jitter. */
const perChat = { size: 20, perSecond: 1 };
const perGroup = { size: 20, perSecond: 20 / 60 };
const overall = { size: 90, perSecond: 30 };

export type Flood = ReturnType<typeof createFlood>;

export function createFlood({ now, faults }: World, enabled: boolean) {
  const buckets = new Map<number | 'all', { tokens: number; clock: number; real: number }>();

  function refilled(key: number | 'all', { size, perSecond }: typeof perChat) {
    const [clock, real] = [now(), performance.now()];
    const last = buckets.get(key) ?? { tokens: size, clock, real };
    // A test's clock may stand still or leap ahead, so whichever clock moved further counts.
    const seconds = Math.max(clock - last.clock, real - last.real) / 1000;
    const bucket = { tokens: Math.min(size, last.tokens + seconds * perSecond), clock, real };
    buckets.set(key, bucket);
    return bucket;
  }

  /** Counts one send or edit, or refuses it with a 429. */
  return (chatId: number) => {
    if (faults.rateLimitNext > 0) {
      faults.rateLimitNext--;
      throw tooManyRequests(1);
    }
    if (!enabled) return;
    const both = [refilled(chatId, chatId < 0 ? perGroup : perChat), refilled('all', overall)];
    if (both.some(({ tokens }) => tokens < 1)) throw tooManyRequests(1);
    for (const bucket of both) bucket.tokens--;
  };
}
