import { expect, test } from 'vitest';
import { startStripe } from './testing.ts';

test('with Managed Payments on, a Session must opt out', async () => {
  const { sandbox, open } = await startStripe();
  sandbox.flip('managedPayments');
  expect(sandbox.switches().filter(({ on }) => on)).toMatchObject([{ id: 'managedPayments', kind: 'toggle' }]);
  await expect(open()).rejects.toThrow('tax code is missing');
  expect((await open({ managed_payments: { enabled: false } })).status).toBe('open');
  sandbox.flip('managedPayments');
  expect((await open()).status).toBe('open');
});

test('a payment of the wrong amount shows on the Session and in the ledger', async () => {
  const { sandbox, open } = await startStripe();
  sandbox.flip('wrongAmount');
  expect(sandbox.pay((await open()).id).amount_total).toBe(1999);
  expect(sandbox.ledger().charges).toMatchObject([{ amount: 1999 }]);
});

test('a queued fault waits for a request that matches, and can be cleared', async () => {
  const { sandbox, api, open } = await startStripe();
  sandbox.faults.next('outage', { times: 2, match: 'GET /v1/events' });
  await open();
  await expect(api.events.list()).rejects.toMatchObject({ statusCode: 503 });
  expect(sandbox.faults.waiting()).toEqual(['outage']);
  sandbox.faults.clear();
  expect((await api.events.list()).data).toEqual([]);
});

test("actions apply to the shop's newest fitting object, or say that there is none", async () => {
  const { sandbox, open } = await startStripe();
  expect(sandbox.flip('dispute')).toBe('There is no payment with money left yet.');
  expect(() => sandbox.flip('nothing')).toThrow('no switch');

  sandbox.flip('delayedPayments');
  const [older, newer] = [sandbox.pay((await open()).id), sandbox.pay((await open()).id)];
  const steps =
    'settleDelayed settleDelayed foreignEvent pendingRefunds dashboardRefund settleRefund dispute loseDispute';
  for (const id of steps.split(' ')) sandbox.flip(id);
  expect(sandbox.ledger()).toMatchObject({
    refunds: [{ paymentIntent: newer.payment_intent, status: 'succeeded' }],
    disputes: [{ paymentIntent: older.payment_intent, status: 'lost' }],
  });
});
