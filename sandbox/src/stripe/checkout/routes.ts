import { type Context, Hono } from 'hono';
import { z } from 'zod';
import type { Account } from '../account.ts';
import { decline, pay } from '../payments.ts';
import type { Checkout, Session } from '../state.ts';
import type { Webhooks } from '../webhooks.ts';
import { noticePage, paymentPage } from './pages.ts';
import type { Language } from './texts.ts';

const choice = z.object({ outcome: z.enum(['pay', 'decline', 'delay']) });

function languageOf(c: Context, session?: Session): Language {
  const tag = session?.locale && session.locale !== 'auto' ? session.locale : c.req.header('Accept-Language');
  return tag?.startsWith('ru') ? 'ru' : 'en';
}

/** Normalised, because a `Location` header can hold only ASCII. */
const successUrl = ({ id, success_url }: Session) => new URL(success_url.replaceAll('{CHECKOUT_SESSION_ID}', id)).href;

/** The hosted Checkout page. It sets no framing rule, since the sandbox's phone shows it in a frame. */
export function createCheckoutPages(account: Account, webhooks: Webhooks, catchUp: () => void) {
  const { state, faults } = account;

  function show(c: Context, checkout: Checkout) {
    const { session } = checkout;
    const language = languageOf(c, session);
    const intent = state.intents[session.payment_intent ?? ''];
    const failed = intent?.status === 'requires_payment_method';
    if (session.status === 'open') return c.html(paymentPage(language, checkout, failed));
    if (session.status === 'expired') return c.html(noticePage(language, 'expired', session.cancel_url));
    if (failed) return c.html(noticePage(language, 'failed', session.cancel_url));
    return c.html(noticePage(language, intent?.status === 'processing' ? 'processing' : 'paid', successUrl(session)));
  }

  async function submit(c: Context, { session }: Checkout, outcome: z.output<typeof choice>['outcome']) {
    // A second tap on Pay replaces the first one's request, so it must end in the same place.
    if (session.status === 'complete') return c.redirect(successUrl(session), 303);
    if (session.status === 'open' && outcome !== 'decline') {
      await webhooks.watch(() => pay(account, session.id, { delayed: outcome === 'delay' })).delivered();
      return c.redirect(successUrl(session), 303);
    }
    if (session.status === 'open' && session.amount_total > 0) decline(account, session.id);
    return c.redirect(c.req.path, 303);
  }

  return new Hono().on(['GET', 'POST'], '/:id', async (c) => {
    catchUp();
    c.header('Cache-Control', 'no-store');
    const id = c.req.param('id');
    const checkout = id.startsWith('cs_') ? state.checkouts[id] : undefined;
    if (faults.isOn('outage')) return c.html(noticePage(languageOf(c, checkout?.session), 'outage'), 503);
    if (!checkout) return c.html(noticePage(languageOf(c), 'missing'), 404);
    if (c.req.method !== 'POST') return show(c, checkout);
    const form = choice.safeParse(await c.req.parseBody());
    return form.success ? submit(c, checkout, form.data.outcome) : c.text('Choose pay, decline or delay.', 400);
  });
}
