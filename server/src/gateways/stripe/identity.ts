import { Unavailable } from '../../runtime/index.ts';
import { classify, rejectsKey } from './calls.ts';
import type { Account } from './client.ts';

/** A restricted key may not read its account, but the refusal usually names it. Null if it does not. */
const askWhose = async (client: Account['client']) =>
  (await client()).accounts.retrieveCurrent().then(
    ({ id }) => id,
    (error) =>
      rejectsKey(error) && error.statusCode === 403
        ? (/on account '(acct_[A-Za-z0-9]+)'/.exec(error.message)?.[1] ?? null)
        : classify(error),
  );

/** Throws if the key's account is not to be used. */
export type Admit = (account: string | null) => Promise<void>;

/** A client that is held back until Stripe has said whose its key is, and that account has been admitted. */
export function onceAdmitted(client: Account['client'], admit: Admit): Account['client'] {
  let admitted: Promise<void> | undefined;
  return () => {
    admitted ??= askWhose(client)
      .then(admit)
      .catch((error) => {
        admitted = undefined;
        throw new Unavailable(error.message);
      });
    return admitted.then(client);
  };
}

export const createIdentity = ({ client }: Account) => ({
  /** The id of the key's account, or null if Stripe does not say. */
  whose: () => askWhose(client).catch(() => null),

  /** The events that Stripe sends to an address, or null if it does not say. */
  async eventsSentTo(url: string) {
    const list = (await client()).webhookEndpoints.list({ limit: 100 });
    return list.then(
      ({ data }) => data.flatMap((hook) => (hook.url === url && hook.status === 'enabled' ? hook.enabled_events : [])),
      () => null,
    );
  },
});
