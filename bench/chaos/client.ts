import { randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import type { Person } from '@tillroll/sandbox';
import { Refusal } from '@tillroll/shared';
import type { z } from 'zod';
import type { OrderView } from '../../server/src/shop/orders/view.ts';

export type Order = z.infer<typeof OrderView>;
export type Client = Awaited<ReturnType<typeof signIn>>;

const answerMs = 20_000;
const giveUpMs = 120_000;

/** For `catch`: the shop's no is an answer like any other. */
export function refused(error: unknown) {
  if (error instanceof Refusal) return undefined;
  throw error;
}

/** The HTTP API as one person, who repeats a request under one Idempotency-Key until the shop says yes or no. */
export async function signIn(origin: string, person: Person) {
  let token = '';

  async function send<Answer>(method: string, path: string, body?: object): Promise<Answer> {
    const isFile = body instanceof Uint8Array;
    const headers = {
      Authorization: `Bearer ${token}`,
      'Idempotency-Key': randomUUID(),
      ...(body && { 'Content-Type': isFile ? 'application/octet-stream' : 'application/json' }),
    };
    async function attempt() {
      const signal = AbortSignal.timeout(answerMs);
      const sent = isFile ? Buffer.from(body) : JSON.stringify(body);
      const response = await fetch(`${origin}/api${path}`, { method, headers, body: sent, signal });
      const text = await response.text();
      return {
        status: response.status,
        answer: response.headers.get('Content-Type')?.includes('json') ? JSON.parse(text) : {},
      };
    }
    let repeated = false;
    for (const deadline = Date.now() + giveUpMs; Date.now() < deadline; await pause(300)) {
      const { status, answer } = await attempt().catch(() => ({ status: 502, answer: {} }));
      if (status < 300) return answer;
      if (status === 409) throw new Refusal(answer.code, { repeated });
      if (status === 403) throw new Refusal('denied');
      if (status < 500) throw new Error(`${method} ${path} was answered ${status}: ${answer.title}`);
      repeated = true;
    }
    throw new Error(`${method} ${path} got no answer in ${giveUpMs / 1000} s`);
  }

  ({ token } = await send<{ token: string }>('POST', '/auth', { initData: person.initData() }));
  return {
    person,
    send,
    /** Holds a stream of live events open, as a Mini App does. */
    async listen() {
      const { ok, body } = await fetch(`${origin}/api/events`, { headers: { Authorization: `Bearer ${token}` } });
      if (!ok) throw new Error('A stream of events was refused');
      return { [Symbol.asyncDispose]: async () => body?.cancel() };
    },
    step: (order: string, step: string) => send('POST', `/orders/${order}/steps`, { step }).catch(refused),
    /** Watches an order until it fits or the watcher tires of it, and returns it as last seen. */
    async watch(id: string, fits: (order: Order) => boolean = () => true) {
      for (let wait = 100; ; wait *= 2) {
        const order = await send<Order>('GET', `/orders/${id}`);
        if (fits(order) || wait > 2000) return order;
        await pause(wait);
      }
    },
  };
}
