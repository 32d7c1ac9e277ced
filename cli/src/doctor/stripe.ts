import { checkAccount, type Installation, type StripeGateway, stripeEvents } from '@tillroll/server';
import { tryStripeKey } from '../identity.ts';
import { checkNetwork, ok, problem, skipped, warning } from './finding.ts';

export async function checkStripeKey(stripe: StripeGateway | undefined, installation: Installation | undefined) {
  if (!stripe) return skipped('The shop has no Stripe key.');
  if (!(await tryStripeKey(stripe, 'the secret key'))) return problem('Stripe does not answer.', checkNetwork);
  const account = await stripe.whose();
  if (installation) checkAccount(installation, 'stripe', account);
  const key = `${stripe.live ? 'live' : 'test'} key of ${account ?? 'an account that Stripe does not name'}`;
  return stripe.live ? ok(`A ${key}.`) : warning(`A ${key}, so no money moves.`, 'Give the shop a live key to sell.');
}

export async function checkStripeEvents(stripe: StripeGateway, publicUrl: string | undefined) {
  if (!publicUrl) return ok('They are polled, since the shop has no public address.');
  const url = `${publicUrl}/webhooks/stripe`;
  const add = `In Stripe's Dashboard add the endpoint ${url} for ${stripeEvents.join(', ')}. Save its signing secret under Settings, or as STRIPE_WEBHOOK_SECRET.`;
  if (!stripe.hasWebhooks) return warning('They are polled, since the shop has no signing secret.', add);
  const sent = await stripe.eventsSentTo(url);
  if (!sent)
    return warning('Stripe did not list its endpoints.', 'Let a restricted key read webhook endpoints, and try again.');
  if (sent.length === 0) return problem(`Stripe has no enabled endpoint at ${url}, so payments are seen late.`, add);
  const missing = sent.includes('*') ? [] : stripeEvents.filter((type) => !sent.includes(type));
  if (missing.length > 0)
    return problem(`${url} lacks some events.`, `In Stripe's Dashboard add to it: ${missing.join(', ')}.`);
  return ok(`Stripe sends all that the shop needs to ${url}.`);
}
