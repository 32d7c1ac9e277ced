import type { Logger } from 'pino';
import { describeError } from './log.ts';

const names = { database: 'PostgreSQL', telegram: 'Telegram', stripe: 'Stripe' };
export type Service = keyof typeof names;
export const services = Object.keys(names) as Service[]; // `Object.keys` forgets the keys' type.

/** A process that has stopped calling a service knows nothing of it any more. */
const staleMs = 2 * 60_000;

export type Health = ReturnType<typeof createHealth>;

/** Which services answered this process's last call. An outage is logged as it begins and as it ends. */
export function createHealth(log: Logger) {
  const outages = new Map<Service, { since: number; seenAt: number }>();

  function note(service: Service, reached: boolean, error?: unknown) {
    const [outage, now] = [outages.get(service), performance.now()];
    if (!reached) {
      outages.set(service, { since: outage?.since ?? now, seenAt: now });
      const reason = error === undefined ? undefined : describeError(error).message;
      if (!outage)
        log.warn({ service, reason }, `${names[service]} is out of reach, and will be tried until it is back`);
    } else if (outage) {
      outages.delete(service);
      log.info({ service, seconds: Math.round((now - outage.since) / 1000) }, `${names[service]} is back`);
    }
  }

  return {
    /** For a service's client, to call after each request. */
    reporter: (service: Service) => (reached: boolean, error?: unknown) => note(service, reached, error),
    down: () => [...outages].flatMap(([service, { seenAt }]) => (performance.now() - seenAt < staleMs ? service : [])),
  };
}
