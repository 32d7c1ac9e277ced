import { Refusal, Unavailable } from '@tillroll/shared';
import { Webhook } from 'standardwebhooks';
import { isPublicAddress } from './outbound/address.ts';
import { AddressRefused, checkedRequest } from './outbound/request.ts';

interface Delivery {
  url: string;
  /** The same on every attempt, so that the receiver can drop repeats. */
  id: string;
  secret: string;
  payload: object;
  signal: AbortSignal;
}

export type SendWebhook = ReturnType<typeof createWebhooks>;

/**
 * Posts a payload signed as Standard Webhooks says. It reaches public addresses by https, and the `privateAddresses`
 * by http too. Redirects are not followed, as nobody approved where they lead.
 */
export const createWebhooks = ({ privateAddresses, now }: { privateAddresses: string[]; now(): number }) =>
  async function sendWebhook({ url: address, id, secret, payload, signal }: Delivery) {
    const url = new URL(address);
    const [body, time] = [JSON.stringify(payload), now()];
    const headers = {
      'content-type': 'application/json',
      'webhook-id': id,
      'webhook-timestamp': String(Math.floor(time / 1000)),
      'webhook-signature': new Webhook(secret).sign(id, new Date(time), body),
    };
    const isAllowed = (ip: string) =>
      privateAddresses.includes(ip) || (url.protocol === 'https:' && isPublicAddress(ip));
    const response = await checkedRequest(url, { method: 'POST', headers, body, signal, isAllowed }).catch((error) => {
      if (error instanceof AddressRefused) throw new Refusal('webhook_address', {});
      throw new Unavailable(`${url.host} could not be reached (${error.code ?? error.name})`);
    });
    response.destroy();
    const { statusCode: status = 0 } = response;
    if (status >= 500 || status === 408 || status === 429) throw new Unavailable(`${url.host} answered ${status}`);
    if (status >= 300) throw new Refusal('webhook_refused', { status });
  };
