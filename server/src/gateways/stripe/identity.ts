import { rejectsKey } from './calls.ts';
import type { Account } from './client.ts';

export const createIdentity = ({ client }: Account) => ({
  /** The id of the key's account, or null if Stripe does not say. A restricted key's refusal usually names it. */
  whose: async (): Promise<string | null> =>
    (await client()).accounts.retrieveCurrent().then(
      ({ id }) => id,
      (error) => (rejectsKey(error) && /on account '(acct_[A-Za-z0-9]+)'/.exec(error.message)?.[1]) || null,
    ),

  /** The events that Stripe sends to an address, or null if it does not say. */
  async eventsSentTo(url: string) {
    const list = (await client()).webhookEndpoints.list({ limit: 100 });
    return list.then(
      ({ data }) => data.flatMap((hook) => (hook.url === url && hook.status === 'enabled' ? hook.enabled_events : [])),
      () => null,
    );
  },
});
