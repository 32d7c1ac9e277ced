import { hourMs } from '@tillroll/shared';
import type Stripe from 'stripe';
import { Refusal, Unavailable } from '../../runtime/index.ts';

const keyLifeMs = 23 * hourMs;

const isStripeError = (error: unknown): error is Stripe.errors.StripeError =>
  error instanceof Error && 'type' in error && String(error.type).startsWith('Stripe');

export const rejectsKey = (error: unknown) => isStripeError(error) && [401, 403].includes(error.statusCode ?? 0);

/** Sorts Stripe's errors into the runtime's three kinds. Timeouts and 5xx stay as they are: outcome unknown. */
export function classify(error: unknown): never {
  if (!isStripeError(error)) throw error;
  const { statusCode = 0, code, message } = error;
  if (rejectsKey(error)) throw new Unavailable('Stripe does not accept the secret key');
  if (statusCode === 409 || statusCode === 429) throw new Unavailable(`Stripe is busy (${statusCode})`);
  if (statusCode >= 400 && statusCode < 500) throw new Refusal(code ?? 'provider_refused', { message });
  throw new Error(`Stripe gave no answer (${statusCode || 'no connection'})`);
}

export interface Attempt {
  idempotencyKey: string;
  uncertain: boolean;
  /** When the first attempt was asked for. */
  since: number;
}

/**
 * Creates an object once, however often it is called. Stripe's keys nearly do that, but it forgets them after a day,
 * rejects them if a parameter changed, and replays a 500 for ever. Each time, `find` looks for the object instead.
 */
export async function createOnce<Made>(
  { idempotencyKey, uncertain, since }: Attempt,
  now: number,
  create: (idempotencyKey: string) => Promise<Made>,
  find: () => Promise<Made | undefined>,
) {
  const earlier = uncertain && now - since > keyLifeMs ? await find() : undefined;
  if (earlier) return earlier;
  for (let round = 0; ; round++) {
    try {
      return await create(`${idempotencyKey}/${round}`);
    } catch (error) {
      if (!isStripeError(error)) throw error;
      const failedBefore = (error.statusCode ?? 0) >= 500 && error.headers?.['idempotent-replayed'] === 'true';
      if (!failedBefore && error.type !== 'StripeIdempotencyError') throw error;
      const made = await find();
      if (made) return made;
    }
  }
}

export async function first<Item>(items: AsyncIterable<Item>, matches: (item: Item) => boolean) {
  for await (const item of items) if (matches(item)) return item;
  return undefined;
}
