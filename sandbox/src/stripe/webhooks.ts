import { createHmac } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Account } from './account.ts';
import type { Event } from './state.ts';

/** Milliseconds before each try. The first lets the API reply get ahead, as it usually does at Stripe. */
const pauses = [10, 200, 800, 3200];
const holdBack = 300;
const patience = 10_000;

type Options = Pick<Account, 'faults' | 'seconds' | 'changed'> & { secret: string; url?: string };
export type Webhooks = ReturnType<typeof createWebhooks>;

export function createWebhooks({ secret, url, faults, seconds, changed }: Options) {
  const stop = new AbortController();
  setMaxListeners(0, stop.signal);
  const running = new Set<Promise<unknown>>();
  const held: Event[] = [];
  let types = ['*'];

  /** False once closed. */
  const pause = (ms: number, ref = true) => sleep(ms, true, { signal: stop.signal, ref }).catch(() => false);

  function track(work: Promise<unknown>) {
    const tracked = work.finally(() => running.delete(tracked));
    running.add(tracked);
  }

  function sign(event: Event) {
    const body = JSON.stringify(event, null, 2);
    const time = seconds();
    return { body, header: `t=${time},v1=${createHmac('sha256', secret).update(`${time}.${body}`).digest('hex')}` };
  }

  async function isAccepted(event: Event, target: string) {
    const { body, header } = sign(event);
    try {
      const response = await fetch(target, {
        method: 'POST',
        headers: { 'Content-Type': 'application/json; charset=utf-8', 'Stripe-Signature': header },
        body,
        redirect: 'manual',
        signal: AbortSignal.any([stop.signal, AbortSignal.timeout(patience)]),
      });
      await response.body?.cancel();
      return response.ok;
    } catch {
      return false;
    }
  }

  async function deliver(event: Event) {
    for (const ms of pauses) {
      if (!(await pause(ms)) || !url) return;
      if (await isAccepted(event, url)) {
        event.pending_webhooks = 0;
        return changed();
      }
    }
  }

  function send(event: Event) {
    const copies = faults.strikes('duplicateEvents', event.type) ? 3 : 1;
    return Promise.all(Array.from({ length: copies }, () => deliver(event)));
  }

  async function releaseHeld() {
    for (const event of held.splice(0).reverse()) await send(event);
  }

  return {
    sign,
    setUrl(next: string | undefined, enabled = ['*']) {
      url = next;
      types = enabled;
    },
    endpoints: () =>
      url
        ? [{ id: 'we_sandbox', object: 'webhook_endpoint', created: 0, url, status: 'enabled', enabled_events: types }]
        : [],
    publish(event: Event) {
      if (!url || !(types.includes('*') || types.includes(event.type))) return;
      event.pending_webhooks = 1;
      if (faults.strikes('missingEvents', event.type)) return;
      if (!faults.strikes('reorderedEvents', event.type)) return track(send(event));
      held.push(event);
      track(pause(holdBack).then(releaseHeld));
    },
    resend: (event: Event) => track(deliver(event)),
    /** Runs synchronous work. `delivered` waits, for 10 s at most, for the webhooks that it raised. */
    watch<Result>(work: () => Result) {
      const before = new Set(running);
      const result = work();
      const raised = [...running].filter((delivery) => !before.has(delivery));
      const delivered = () => Promise.race([Promise.all(raised), pause(patience, false)]);
      return { result, raised: raised.length > 0, delivered };
    },
    /** Resolves when every webhook has been accepted or has used up its tries. */
    async settled() {
      while (running.size > 0) await Promise.all(running);
    },
    close: () => stop.abort(),
  };
}
