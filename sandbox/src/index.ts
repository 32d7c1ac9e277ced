import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { createPeople } from './people.ts';
import { createPhone } from './phone/index.ts';
import { createStateWriter, readStateFile } from './state-file.ts';
import { createStripe, type StripeState } from './stripe/index.ts';
import type { Switchboard } from './switchboard.ts';
import { createTelegram } from './telegram/index.ts';
import type { TelegramOptions } from './telegram/world.ts';

export type { Person } from './telegram/person.ts';

export type { Switchboard };

export type Sandbox = ReturnType<typeof createSandbox>;

export interface SandboxOptions extends Omit<TelegramOptions, 'state'> {
  stripeKey: string;
  /** The id of that key's account. */
  stripeAccount?: string;
  stripeWebhookSecret: string;
  stripeWebhookUrl?: string;
  /** Where a browser reaches `app`, with no trailing slash. */
  origin: string;
  /** Keeps chats, files and both ledgers across restarts. */
  stateFile?: string;
  /** What the page can do to the shop itself. With it, the page shows the shop's inspector beside the phone. */
  shop?: Switchboard;
}

interface SavedState {
  telegram: TelegramOptions['state'];
  stripe: StripeState;
}

/** Telegram, Stripe and the phone page as one app, which can stand alone or behind a shop's own routes. */
export function createSandbox(options: SandboxOptions) {
  const { stateFile, origin, now = Date.now } = options;
  const saved = stateFile ? readStateFile<SavedState>(stateFile) : undefined;
  const snapshot = (): SavedState => ({ telegram: telegram.state, stripe: stripe.state });
  const writer = stateFile ? createStateWriter(stateFile, snapshot) : undefined;

  function changed() {
    writer?.saveSoon();
    phone.refresh();
  }

  const telegram = createTelegram({ ...options, state: saved?.telegram });
  const stripe = createStripe({
    secretKey: options.stripeKey,
    accountId: options.stripeAccount,
    webhookSecret: options.stripeWebhookSecret,
    webhookUrl: options.stripeWebhookUrl,
    origin,
    now,
    state: saved?.stripe,
    onChange: changed,
  });
  const people = createPeople(telegram);
  const phone = createPhone(telegram, stripe, people, options.shop);
  const stopWatching = telegram.onChange(changed);

  return {
    app: new Hono().route('/', telegram.app).route('/', stripe.app).route('/', phone.app),
    telegram,
    stripe,
    people,
    /** Ends long polls, event streams and webhook retries, and saves the state. */
    close() {
      stopWatching();
      phone.close();
      telegram.close();
      stripe.close();
      writer?.flush();
    },
  };
}

/** A sandbox of its own, on a free loopback port. `stripe.setWebhookUrl` points it at a shop that starts later. */
export async function serveSandbox(options: Omit<SandboxOptions, 'origin'>) {
  // Idle connections stay open: closing one as a client reuses it would fail a call at random.
  const server = createServer({ keepAliveTimeout: 0 }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  // A server on a TCP port always has an address object.
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const closed = once(server, 'close');
  try {
    const sandbox = createSandbox({ ...options, origin });
    server.on('request', getRequestListener(sandbox.app.fetch, { overrideGlobalObjects: false }));
    const close = async () => {
      sandbox.close();
      server.close().closeAllConnections();
      await closed;
    };
    return { ...sandbox, origin, close };
  } catch (error) {
    server.close();
    throw error;
  }
}
