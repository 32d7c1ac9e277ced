import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import Stripe from 'stripe';
import { onTestFinished } from 'vitest';
import { createStripe } from './index.ts';

type Options = Parameters<typeof createStripe>[0];
type Params = Stripe.Checkout.SessionCreateParams;

async function listen(listener?: RequestListener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  // A TCP server's address is never a string.
  const { port } = server.address() as AddressInfo;
  return { server, port, origin: `http://127.0.0.1:${port}` };
}

export const line = (unit_amount: number, currency = 'usd', name = 'Tea') => ({
  quantity: 1,
  price_data: { currency, unit_amount, product_data: { name } },
});

/** The sandbox on loopback, the real SDK pointed at it, and a shop that verifies and keeps its webhooks. */
export async function startStripe(options: Partial<Options> = {}) {
  const { secretKey = 'sk_test_sandbox', webhookSecret = 'whsec_test' } = options;
  const clock = { now: Date.UTC(2027, 0, 1) };
  const shop = { events: [] as Stripe.Event[], signatures: [] as string[], answer: async () => 200 };
  const { origin: shopOrigin } = await listen(
    getRequestListener(async (request) => {
      if (request.method === 'GET') return new Response('The shop');
      const signature = request.headers.get('Stripe-Signature') ?? '';
      const body = await request.text();
      shop.events.push(Stripe.webhooks.constructEvent(body, signature, webhookSecret, 300, undefined, clock.now));
      shop.signatures.push(signature);
      return new Response(null, { status: await shop.answer() });
    }),
  );

  const { server, port, origin } = await listen();
  const now = () => clock.now;
  const sandbox = createStripe({ secretKey, webhookSecret, webhookUrl: shopOrigin, origin, now, ...options });
  server.on('request', getRequestListener(sandbox.app.fetch));
  onTestFinished(sandbox.close);

  const connect = (key: string) =>
    new Stripe(key, { host: '127.0.0.1', port, protocol: 'http', telemetry: false, maxNetworkRetries: 0 }).v1;
  const api = connect(secretKey);
  const open = (params: Params = {}, idempotencyKey?: string) =>
    api.checkout.sessions.create(
      {
        mode: 'payment',
        line_items: [line(2000)],
        success_url: `${shopOrigin}/done?id={CHECKOUT_SESSION_ID}`,
        cancel_url: `${shopOrigin}/back`,
        ...params,
      },
      { idempotencyKey },
    );

  /** The types of the webhooks that arrived since the last call. */
  async function heard() {
    await sandbox.webhooksSettled();
    return shop.events.splice(0).map(({ type }) => type);
  }

  /** The PaymentIntent of a new payment of $20. */
  async function paid() {
    const { payment_intent } = sandbox.pay((await open()).id);
    await heard();
    return String(payment_intent);
  }

  return { sandbox, api, connect, clock, shop, shopOrigin, open, heard, paid };
}
