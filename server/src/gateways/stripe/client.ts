import type Stripe from 'stripe';

export interface StripeSettings {
  secretKey: string;
  /** More than one while a secret is being rolled. */
  webhookSecrets: string[];
  apiBase: string | undefined;
  /** Told after each request whether Stripe answered. */
  onReach(reached: boolean): void;
}

export interface Account {
  client(): Promise<Stripe['v1']>;
  /** Marks this shop's objects, because an account's events include those of its other apps. */
  installation: string;
  now(): number;
}

function reporting(client: Stripe.HttpClient, onReach: StripeSettings['onReach']): Stripe.HttpClient {
  return {
    getClientName: () => client.getClientName(),
    async makeRequest(...request) {
      const response = await client.makeRequest(...request).catch((error) => {
        onReach(false);
        throw error;
      });
      onReach(response.getStatusCode() < 500);
      return response;
    },
  };
}

/** The SDK is large, so it loads with the first call. The runtime does the retrying. */
export function lazySdk({ secretKey, apiBase, onReach }: StripeSettings) {
  const base = apiBase ? new URL(apiBase) : undefined;
  const secure = base?.protocol !== 'http:';
  const address =
    base &&
    ({ host: base.hostname, port: base.port || (secure ? 443 : 80), protocol: secure ? 'https' : 'http' } as const);
  let sdk: Promise<Stripe> | undefined;
  return () => {
    sdk ??= import('stripe').then(
      ({ default: Sdk }) =>
        new Sdk(secretKey, {
          ...address,
          telemetry: false,
          timeout: 10_000,
          maxNetworkRetries: 0,
          httpClient: reporting(Sdk.createNodeHttpClient(), onReach),
        }),
    );
    return sdk;
  };
}
