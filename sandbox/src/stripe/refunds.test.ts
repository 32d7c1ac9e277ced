import { expect, test } from 'vitest';
import { startStripe } from './testing.ts';

test('partial refunds add up to the payment and no further, pending ones included', async () => {
  const { sandbox, api, paid, heard } = await startStripe();
  const payment_intent = await paid();
  sandbox.faults.next('pendingRefunds');
  const first = await api.refunds.create({ payment_intent, amount: 500, metadata: { refund: '1' } });
  expect(first.status).toBe('pending');
  expect((await heard()).sort()).toEqual(['charge.refunded', 'refund.created']);

  await expect(api.refunds.create({ payment_intent, amount: 1501 })).rejects.toMatchObject({ param: 'amount' });
  sandbox.refundFromDashboard(payment_intent);
  await expect(api.refunds.create({ payment_intent })).rejects.toMatchObject({ code: 'charge_already_refunded' });

  sandbox.settleRefund(first.id);
  sandbox.refundFromDashboard(await paid());
  const { data } = await api.refunds.list({ payment_intent });
  expect(data.map(({ amount, status, metadata }) => [amount, status, metadata])).toEqual([
    [1500, 'succeeded', {}],
    [500, 'succeeded', { refund: '1' }],
  ]);
});

test('a refund that fails late can be made again', async () => {
  const { sandbox, api, paid, heard } = await startStripe();
  const payment_intent = await paid();
  const { id } = await api.refunds.create({ payment_intent });
  sandbox.failRefund(id);
  expect(await heard()).toContain('refund.failed');
  expect((await api.refunds.retrieve(id)).status).toBe('failed');
  await api.refunds.create({ payment_intent });
  expect(sandbox.ledger().refunds).toMatchObject([{ status: 'failed' }, { status: 'succeeded', amount: 2000 }]);
});

test('money that has not arrived cannot be refunded', async () => {
  const { sandbox, api, open } = await startStripe();
  const { payment_intent } = sandbox.pay((await open()).id, { delayed: true });
  await expect(api.refunds.create({ payment_intent })).rejects.toThrow('does not have a successful charge');
  await expect(api.refunds.create({ payment_intent: 'pi_none' })).rejects.toMatchObject({ code: 'resource_missing' });
});

test('a disputed payment can be refunded only once the dispute is won', async () => {
  const { sandbox, api, paid, heard } = await startStripe();
  const [won, lost] = [await paid(), await paid()];
  const { id } = sandbox.dispute(won, 1200);
  expect(await heard()).toContain('charge.dispute.created');
  await expect(api.refunds.create({ payment_intent: won })).rejects.toMatchObject({ code: 'charge_disputed' });

  sandbox.closeDispute(id, 'won');
  sandbox.closeDispute(sandbox.dispute(lost).id, 'lost');
  expect(await api.disputes.retrieve(id)).toMatchObject({ amount: 1200, is_charge_refundable: true });
  expect((await api.disputes.list({ payment_intent: lost })).data).toMatchObject([{ status: 'lost', amount: 2000 }]);
  expect((await api.refunds.create({ payment_intent: won })).status).toBe('succeeded');
  await expect(api.refunds.create({ payment_intent: lost })).rejects.toMatchObject({ code: 'charge_disputed' });
  expect(sandbox.ledger().disputes).toMatchObject([{ status: 'won' }, { status: 'lost' }]);
});
