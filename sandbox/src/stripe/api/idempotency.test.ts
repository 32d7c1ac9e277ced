import { expect, test } from 'vitest';
import { line, startStripe } from '../testing.ts';

test('a key replays its first reply for 24 hours, and only for the same parameters', async () => {
  const { sandbox, open, clock } = await startStripe();
  const first = await open({}, 'key');
  sandbox.pay(first.id);
  const again = await open({}, 'key');
  expect(again).toEqual(first);
  expect(again.lastResponse.headers['idempotent-replayed']).toBe('true');
  await expect(open({ locale: 'ru' }, 'key')).rejects.toMatchObject({ type: 'StripeIdempotencyError' });

  clock.now += 24 * 3600_000 + 1000;
  expect((await open({}, 'key')).id).not.toBe(first.id);
});

test('a request with bad parameters does not use up its key', async () => {
  const { open } = await startStripe();
  await expect(open({ line_items: [line(1)] }, 'key')).rejects.toMatchObject({ code: 'amount_too_small' });
  expect((await open({}, 'key')).status).toBe('open');
});

test.each([
  ['errorBeforeWork', 0],
  ['errorAfterWork', 1],
])('the 500 of %s is replayed, with %i Sessions made', async (fault, made) => {
  const { sandbox, api, open } = await startStripe();
  sandbox.faults.next(fault);
  await expect(open({}, 'key')).rejects.toMatchObject({ type: 'StripeAPIError', statusCode: 500 });
  await expect(open({}, 'key')).rejects.toMatchObject({ statusCode: 500, headers: { 'idempotent-replayed': 'true' } });
  expect((await api.checkout.sessions.list()).data).toHaveLength(made);
});

test('a lost reply hides a refund that was made, and the same key finds it', async () => {
  const { sandbox, api, paid } = await startStripe();
  const payment_intent = await paid();
  const refund = () => api.refunds.create({ payment_intent, amount: 500 }, { idempotencyKey: 'key' });
  // The SDK retries a closed connection once, even with retries off.
  sandbox.faults.next('lostResponse', { times: 2, match: 'POST /v1/refunds' });
  await expect(refund()).rejects.toMatchObject({ type: 'StripeConnectionError' });
  const { refunds } = sandbox.ledger();
  expect(refunds).toMatchObject([{ id: (await refund()).id }]);
  expect(sandbox.ledger().refunds).toEqual(refunds);
});

test('a key is in use until its request has answered, which an early webhook delays', async () => {
  const { sandbox, api, paid, shop } = await startStripe();
  const payment_intent = await paid();
  const refund = () => api.refunds.create({ payment_intent, amount: 500 }, { idempotencyKey: 'key' });
  const meanwhile = [];
  shop.answer = async () => {
    meanwhile.push(await refund().catch(({ statusCode, code }) => [statusCode, code]));
    return 200;
  };
  sandbox.faults.next('earlyEvents');
  await refund();
  expect(meanwhile).toEqual(Array(2).fill([409, 'idempotency_key_in_use']));
});

test.each([
  ['keyInUse', 409, 'StripeAPIError'],
  ['rateLimit', 429, 'StripeRateLimitError'],
  ['outage', 503, 'StripeAPIError'],
])('%s answers %i and stores nothing', async (fault, statusCode, type) => {
  const { sandbox, open } = await startStripe();
  sandbox.faults.next(fault);
  await expect(open({}, 'key')).rejects.toMatchObject({ statusCode, type });
  expect((await open({}, 'key')).status).toBe('open');
  expect(sandbox.requests()).toBe(2);
});
