import { isLoopback } from '../loopback.ts';
import type { PendingUpdate, TelegramState } from './state.ts';
import { confirm, pendingUpdates } from './updates.ts';
import type { World } from './world.ts';

type Webhook = NonNullable<TelegramState['webhook']>;

export type Deliveries = ReturnType<typeof deliverToWebhook>;

/** Posts updates to the webhook whenever one is set. A failing update holds up its own queue and no other. */
export function deliverToWebhook(world: World) {
  const sending = new Set<string>();
  const resting = new Map<string, NodeJS.Timeout>();
  const failures = new WeakMap<PendingUpdate, number>();

  function pump() {
    const { webhook } = world.state;
    if (!webhook || world.closing.signal.aborted) return;
    for (const pending of pendingUpdates(world)) {
      if (sending.size >= webhook.connections) return;
      if (!sending.has(pending.queue) && !resting.has(pending.queue)) void deliver(webhook, pending);
    }
  }

  async function deliver(webhook: Webhook, pending: PendingUpdate) {
    sending.add(pending.queue);
    const error = await post(webhook, pending, world.closing.signal);
    sending.delete(pending.queue);
    if (error) {
      webhook.lastError = { date: world.unixTime(), message: error };
      backOff(pending);
    } else {
      confirm(world, (other) => other === pending);
    }
    pump();
  }

  /** The first retry is at once, the next ones after 2, 4, 8 and at most 60 seconds. */
  function backOff(pending: PendingUpdate) {
    const earlier = failures.get(pending) ?? 0;
    failures.set(pending, earlier + 1);
    if (earlier === 0) return;
    const resume = () => {
      resting.delete(pending.queue);
      pump();
    };
    resting.set(pending.queue, setTimeout(resume, Math.min(2 ** earlier, 60) * 1000).unref());
  }

  world.events.on('update', pump);
  pump();

  return {
    /** Cuts short every wait between retries. */
    retryNow() {
      for (const timer of resting.values()) clearTimeout(timer);
      resting.clear();
      pump();
    },
  };
}

/** Resolves with what went wrong, if anything did. */
async function post({ url, secret }: Webhook, { update }: PendingUpdate, closing: AbortSignal) {
  if (!isLoopback(url)) return 'The sandbox delivers only to loopback';
  try {
    const response = await fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...(secret && { 'x-telegram-bot-api-secret-token': secret }) },
      body: JSON.stringify(update),
      redirect: 'manual',
      signal: AbortSignal.any([closing, AbortSignal.timeout(60_000)]),
    });
    await response.arrayBuffer();
    return response.ok ? undefined : `Wrong response from the webhook: ${response.status} ${response.statusText}`;
  } catch {
    return 'Connection refused';
  }
}
