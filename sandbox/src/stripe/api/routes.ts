import { Hono } from 'hono';
import { z } from 'zod';
import { type Account, find } from '../account.ts';
import { StripeError } from '../errors.ts';
import { pay } from '../payments.ts';
import { createRefund } from '../refunds.ts';
import { createSession, expireSession } from '../sessions.ts';
import type { Webhooks } from '../webhooks.ts';
import { createEndpoints } from './endpoint.ts';
import { listParams, pageOf } from './lists.ts';
import { expandable, integer, metadata, text } from './params.ts';
import { sessionLinks, sessionParams } from './session-params.ts';

const paymentLinks = ['charge', 'payment_intent'];

const retrieveParams = (links: string[]) => z.strictObject({ expand: expandable(links) });
const byPaymentParams = (links: string[]) =>
  listParams.extend({ payment_intent: text().optional(), expand: expandable(links.map((link) => `data.${link}`)) });

const sessionListParams = byPaymentParams(sessionLinks).extend({
  status: z.enum(['open', 'complete', 'expired']).optional(),
});
const eventListParams = listParams.extend({ types: z.array(text()).max(20).optional(), expand: expandable([]) });
const refundParams = z.strictObject({
  payment_intent: text(),
  amount: integer(1).optional(),
  expand: expandable(paymentLinks),
  metadata: metadata.optional(),
  reason: z.enum(['duplicate', 'fraudulent', 'requested_by_customer']).optional(),
});

const matches = (wanted: string | undefined, actual: string | null) => wanted === undefined || wanted === actual;

export function createApi(account: Account, webhooks: Webhooks, secretKey: string, accountId = 'acct_1Demo') {
  const { state, faults } = account;
  const endpoint = createEndpoints(account, webhooks, secretKey);

  const retrieve = (table: 'intents' | 'refunds' | 'disputes' | 'events', links: string[]) =>
    endpoint(retrieveParams(links), (_, id) => find(account, table, id));

  const listByPayment = (rows: Record<string, { id: string; created: number; payment_intent: string }>) =>
    endpoint(byPaymentParams(paymentLinks), (params, _, url) =>
      pageOf(url, Object.values(rows), params, (row) => matches(params.payment_intent, row.payment_intent)),
    );

  const startCheckout = endpoint(sessionParams, (params) => {
    const session = structuredClone(createSession(account, params));
    if (faults.strikes('payBeforeReply', session.id)) pay(account, session.id);
    return session;
  });

  const retrieveCheckout = endpoint(retrieveParams(sessionLinks), (_, id) => find(account, 'checkouts', id).session);

  const listCheckouts = endpoint(sessionListParams, (params, _, url) =>
    pageOf(
      url,
      Object.values(state.checkouts).map(({ session }) => session),
      params,
      (session) => matches(params.status, session.status) && matches(params.payment_intent, session.payment_intent),
    ),
  );

  const expireCheckout = endpoint(retrieveParams(sessionLinks), (_, id) => {
    const { status } = find(account, 'checkouts', id).session;
    if (status === 'open' && faults.strikes('payRacesExpire', id)) pay(account, id);
    return expireSession(account, id);
  });

  const refund = endpoint(refundParams, (params) => createRefund(account, params));

  const listEvents = endpoint(eventListParams, (params, _, url) =>
    pageOf(url, Object.values(state.events), params, (event) => params.types?.includes(event.type) ?? true),
  );

  const retrieveAccount = endpoint(retrieveParams([]), () => {
    if (!secretKey.startsWith('rk_')) return { id: accountId, object: 'account' };
    throw new StripeError(
      403,
      `The key does not have the required permissions for this endpoint on account '${accountId}'.`,
    );
  });

  const listEndpoints = endpoint(listParams.extend({ expand: expandable([]) }), (params, _, url) =>
    pageOf(url, webhooks.endpoints(), params, () => true),
  );

  const unknown = endpoint(z.object({ expand: z.array(text()).optional() }), (_params, _id, path) => {
    throw new StripeError(404, `Unrecognized request URL (${path}).`);
  });

  return new Hono()
    .post('/checkout/sessions', startCheckout)
    .get('/checkout/sessions', listCheckouts)
    .get('/checkout/sessions/:id', retrieveCheckout)
    .post('/checkout/sessions/:id/expire', expireCheckout)
    .get('/payment_intents/:id', retrieve('intents', ['latest_charge', 'latest_charge.balance_transaction']))
    .post('/refunds', refund)
    .get('/refunds', listByPayment(state.refunds))
    .get('/refunds/:id', retrieve('refunds', paymentLinks))
    .get('/disputes', listByPayment(state.disputes))
    .get('/disputes/:id', retrieve('disputes', paymentLinks))
    .get('/events', listEvents)
    .get('/events/:id', retrieve('events', []))
    .get('/account', retrieveAccount)
    .get('/webhook_endpoints', listEndpoints)
    .all('/*', unknown);
}
