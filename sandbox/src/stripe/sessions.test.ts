import { expect, test } from 'vitest';
import { line, startStripe } from './testing.ts';

const minute = 60_000;

test('a paid Session shows its PaymentIntent and Charge, and enters the ledger once', async () => {
  const { sandbox, api, open, heard } = await startStripe();
  const { id, url, ...fresh } = await open({
    line_items: [{ ...line(500), quantity: 3 }, line(250)],
    metadata: { order: '7' },
  });
  expect(fresh).toMatchObject({ status: 'open', amount_total: 1750, payment_intent: null, livemode: false });

  sandbox.pay(url);
  const session = await api.checkout.sessions.retrieve(id, { expand: ['payment_intent.latest_charge'] });
  expect(session).toMatchObject({ status: 'complete', payment_status: 'paid', url: null });
  expect(session.payment_intent).toMatchObject({ status: 'succeeded', latest_charge: { amount: 1750, paid: true } });
  expect(session.payment_intent.metadata).toEqual({});
  expect(await heard()).toEqual(['checkout.session.completed']);
  expect(() => sandbox.pay(id)).toThrow('not open');
  expect(sandbox.ledger().charges).toMatchObject([{ sessionId: id, amount: 1750, metadata: { order: '7' } }]);
});

test.each([
  ['a removed parameter', { payment_method_types: ['card'] }, { code: 'parameter_unknown' }],
  ['a missing parameter', { success_url: undefined }, { code: 'parameter_missing', param: 'success_url' }],
  ['no line items', { line_items: [] }, { code: 'parameter_missing', param: 'line_items' }],
  ['an empty name', { line_items: [line(500, 'usd', '')] }, { code: 'parameter_invalid_empty' }],
  ['an unknown locale', { locale: 'uk' }, { param: 'locale' }],
  ['a negative amount', { line_items: [line(-1)] }, { param: 'line_items[0][price_data][unit_amount]' }],
  ['a fraction', { line_items: [line(100.5)] }, { code: 'parameter_invalid_integer' }],
  ['too small a total', { line_items: [line(49)] }, { code: 'amount_too_small' }],
  ['too large a total', { line_items: [line(100_000_000)] }, { code: 'amount_too_large' }],
  ['part of a krona', { line_items: [line(550, 'isk')] }, { message: expect.stringContaining('by 100') }],
  ['a last digit in dinars', { line_items: [line(5001, 'kwd')] }, { message: expect.stringContaining('by 10.') }],
  ['Stars', { line_items: [line(500, 'xtr')] }, { param: 'line_items[0][price_data][currency]' }],
  ['two currencies', { line_items: [line(500), line(500, 'eur')] }, { param: 'line_items[1][price_data][currency]' }],
  ['101 lines', { line_items: Array(101).fill(line(100)) }, { param: 'line_items' }],
  ['a long metadata value', { metadata: { note: 'x'.repeat(501) } }, { param: 'metadata[note]' }],
  ['a script as a link', { cancel_url: 'javascript:alert(1)' }, { param: 'cancel_url' }],
  ['a subscription', { mode: 'subscription' }, { param: 'mode' }],
])('a Session with %s is refused', async (_, params, error) => {
  const { open } = await startStripe();
  await expect(open(params)).rejects.toMatchObject({ type: 'StripeInvalidRequestError', statusCode: 400, ...error });
});

test('100 lines are accepted, and so is a total of zero, which makes no PaymentIntent', async () => {
  const { sandbox, open } = await startStripe();
  const { id } = await open({ line_items: Array(100).fill(line(0)) });
  expect(sandbox.pay(id)).toMatchObject({ payment_status: 'no_payment_required', payment_intent: null });
});

test('a Session lives from 30 minutes to 24 hours, then expires by the clock', async () => {
  const { api, open, clock, heard } = await startStripe();
  const after = (minutes) => ({ expires_at: (clock.now + minutes * minute) / 1000 });
  await expect(open(after(29))).rejects.toMatchObject({ param: 'expires_at' });
  await expect(open(after(24 * 60 + 1))).rejects.toMatchObject({ param: 'expires_at' });

  const { id } = await open(after(31));
  clock.now += 31 * minute;
  expect(await api.checkout.sessions.retrieve(id)).toMatchObject({ status: 'expired', url: null });
  expect(await heard()).toEqual(['checkout.session.expired']);
});

test('a Session expires even when nobody asks', async () => {
  const { open, clock, shop } = await startStripe();
  await open();
  clock.now += 24 * 60 * minute;
  await expect.poll(() => shop.events).toMatchObject([{ type: 'checkout.session.expired' }]);
});

test('only an open Session can be expired, and the buyer can win the race', async () => {
  const { sandbox, api, open } = await startStripe();
  const { sessions } = api.checkout;
  expect(await sessions.expire((await open()).id)).toMatchObject({ status: 'expired' });
  await expect(sessions.expire('constructor')).rejects.toMatchObject({ statusCode: 404, code: 'resource_missing' });

  const { id } = await open();
  sandbox.faults.next('payRacesExpire');
  await expect(sessions.expire(id)).rejects.toMatchObject({ statusCode: 400, code: undefined });
  expect(await sessions.retrieve(id)).toMatchObject({ payment_status: 'paid' });
});

test('a declined card leaves the Session open for another try', async () => {
  const { sandbox, api, open, heard } = await startStripe();
  const { id } = await open();
  const { status, payment_intent } = sandbox.decline(id);
  expect([status, await heard()]).toEqual(['open', []]);
  expect((await api.paymentIntents.retrieve(payment_intent)).last_payment_error.code).toBe('card_declined');
  expect(sandbox.pay(id)).toMatchObject({ payment_intent, payment_status: 'paid' });
});

test.each([
  [true, 'paid', 'succeeded', 'checkout.session.async_payment_succeeded', 1],
  [false, 'unpaid', 'requires_payment_method', 'checkout.session.async_payment_failed', 0],
])('a delayed payment settled as %s ends %s', async (succeeds, paymentStatus, intentStatus, event, charges) => {
  const { sandbox, api, open, heard } = await startStripe();
  const { id, payment_intent, payment_status } = sandbox.pay((await open()).id, { delayed: true });
  expect([payment_status, await heard()]).toEqual(['unpaid', ['checkout.session.completed']]);
  expect((await api.paymentIntents.retrieve(payment_intent)).status).toBe('processing');

  expect(sandbox.settleDelayed(id, succeeds).payment_status).toBe(paymentStatus);
  expect((await api.paymentIntents.retrieve(payment_intent)).status).toBe(intentStatus);
  expect(await heard()).toEqual([event]);
  expect(sandbox.ledger().charges).toHaveLength(charges);
});

test('lists run newest first, in pages of ten, with filters', async () => {
  const { sandbox, api, open, clock } = await startStripe();
  const ids = [];
  for (let count = 0; count < 12; count++) {
    clock.now += 1000;
    ids.unshift((await open()).id);
  }
  const { payment_intent } = sandbox.pay(ids[3]);
  const all = async (params) =>
    (await api.checkout.sessions.list(params).autoPagingToArray({ limit: 99 })).map(({ id }) => id);

  expect(await api.checkout.sessions.list()).toMatchObject({ has_more: true, data: { length: 10 } });
  expect(await all({ limit: 5 })).toEqual(ids);
  expect(await all({ limit: 2, ending_before: ids[5] })).toEqual(ids.slice(0, 5).reverse());
  expect(await all({ created: { gte: clock.now / 1000 - 1 } })).toEqual(ids.slice(0, 2));
  expect(await all({ payment_intent })).toEqual([ids[3]]);
  const { data } = await api.checkout.sessions.list({ status: 'complete', expand: ['data.payment_intent'] });
  expect(data).toMatchObject([{ payment_intent: { id: payment_intent } }]);
  await expect(all({ limit: 101 })).rejects.toMatchObject({ param: 'limit' });
});

test.for(['sk_live_sandbox', 'rk_live_sandbox'])(
  '%s sets live mode, and a wrong key or address is refused',
  async (secretKey) => {
    const { api, connect, open } = await startStripe({ secretKey });
    expect(await open()).toMatchObject({ livemode: true, id: expect.stringMatching(/^cs_live_/) });
    await expect(connect('sk_live_other').events.list()).rejects.toMatchObject({ type: 'StripeAuthenticationError' });
    await expect(api.customers.list()).rejects.toMatchObject({ statusCode: 404 });
  },
);

test('saved state carries Sessions and idempotency keys over a restart', async () => {
  let saved = '';
  const first = await startStripe({ onChange: () => (saved = JSON.stringify(first.sandbox.state)) });
  const params = { success_url: first.shopOrigin, cancel_url: first.shopOrigin };
  const { id } = await first.open(params, 'attempt');
  const second = await startStripe({ state: JSON.parse(saved) });
  expect((await second.open(params, 'attempt')).id).toBe(id);
  expect(second.sandbox.pay(id).payment_status).toBe('paid');
});
