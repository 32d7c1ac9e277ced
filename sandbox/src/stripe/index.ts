import { Hono } from 'hono';
import type { Account } from './account.ts';
import { createApi } from './api/routes.ts';
import { createCheckoutPages } from './checkout/routes.ts';
import { createControls } from './controls.ts';
import { createFaults } from './faults.ts';
import { emptyState, type StripeState } from './state.ts';
import { stripeSwitchboard } from './switches.ts';
import { createCatchUp } from './time.ts';
import { createWebhooks } from './webhooks.ts';

export type { StripeState };

interface StripeOptions {
  secretKey: string;
  accountId?: string;
  webhookSecret: string;
  /** Without one, events are only listed. */
  webhookUrl?: string;
  /** Where `app` is served, for the Checkout page's address. */
  origin: string;
  /** Milliseconds. Expiry and webhook signatures follow it. */
  now: () => number;
  /** From an earlier run. It is changed in place. */
  state?: StripeState;
  onChange?: () => void;
}

/** A stand-in for Stripe over HTTP, which the real SDK talks to unchanged. */
export function createStripe(options: StripeOptions) {
  const { secretKey, origin, now, state = emptyState(), onChange: changed = () => {} } = options;
  const faults = createFaults();
  const seconds = () => Math.floor(now() / 1000);
  const webhooks = createWebhooks({ secret: options.webhookSecret, url: options.webhookUrl, faults, seconds, changed });
  const livemode = /^[sr]k_live_/.test(secretKey);
  const account: Account = { state, faults, livemode, origin, seconds, changed, publish: webhooks.publish };
  const catchUp = createCatchUp(account);
  const controls = createControls(account, webhooks, catchUp);
  const timer = setInterval(catchUp, 1000).unref();
  let requests = 0;

  const app = new Hono()
    .use('/v1/*', (_, next) => {
      requests += 1;
      catchUp();
      return next();
    })
    .route('/v1', createApi(account, webhooks, secretKey, options.accountId))
    .route('/checkout', createCheckoutPages(account, webhooks, catchUp));

  return {
    app,
    state,
    faults,
    setWebhookUrl: webhooks.setUrl,
    /** How many API requests have arrived, refused ones included. */
    requests: () => requests,
    ...controls,
    ...stripeSwitchboard(account, controls, catchUp),
    close() {
      clearInterval(timer);
      webhooks.close();
    },
  };
}
