import type { Account } from '../account.ts';
import { ParameterError, StripeError } from '../errors.ts';
import type { Reply } from '../state.ts';

interface Post {
  key: string | undefined;
  path: string;
  form: string;
}

export const keyInUse = () =>
  new StripeError(409, 'There is currently another in-progress request using this idempotency key.', {
    code: 'idempotency_key_in_use',
  });

/** Returns a function that runs a POST once per key. What `work` returns is stored; what it throws is not. */
export function createIdempotency({ state, seconds, changed }: Account) {
  const running = new Set<string>();

  return async ({ key, path, form }: Post, work: () => Promise<Reply>): Promise<Reply & { replayed?: boolean }> => {
    if (!key) return work();
    if (key.length > 255) throw new ParameterError('Idempotency keys can be at most 255 characters long.');
    if (running.has(key)) throw keyInUse();

    // The prefix keeps keys such as `constructor` apart from an object's own properties.
    const slot = `key:${key}`;
    const parameters = form.split('&').sort().join('&');
    const first = state.replies[slot];
    if (first) {
      if (first.path === path && first.parameters === parameters) return { ...first, replayed: true };
      const changedPart = first.path === path ? 'parameters' : 'endpoint';
      const message = `Keys for idempotent requests can only be used with the same ${changedPart} they were first used with.`;
      throw new StripeError(400, message, { type: 'idempotency_error' });
    }

    running.add(key);
    try {
      const reply = await work();
      state.replies[slot] = { ...reply, created: seconds(), path, parameters };
      changed();
      return reply;
    } finally {
      running.delete(key);
    }
  };
}
