import { expect, test } from 'vitest';
import { providerSender } from '../../server/src/shop/access.ts';
import { observeRefund } from '../../server/src/shop/orders/refunds.ts';
import { mugShop } from './support.ts';

/** Holds up the shop's own refunds, so that one from the dashboard overtakes them. */
const delayRefunds = (stripe) => stripe.faults.next('rateLimit', { times: 1000, match: 'POST /v1/refunds' });

test("nothing more can be refunded while the shop's own refund and the dashboard's exceed the payment", async () => {
  const { bought, refund, stripe, ledger } = await mugShop();
  const { id, intent } = await bought();
  delayRefunds(stripe);
  await refund(id, { amount: 700 });
  stripe.refundFromDashboard(intent, 600);
  await expect.poll(async () => (await ledger(id)).refunds).toHaveLength(2);
  await expect(refund(id, { all: true })).rejects.toMatchObject({ code: 'refund_empty' });
  await expect(refund(id, { lines: [{ index: 0, quantity: 1 }] })).rejects.toMatchObject({ code: 'refund_empty' });
  await expect(refund(id, { amount: 1 })).rejects.toMatchObject({ code: 'refund_too_large' });
});

test('the rest of an order can be refunded after overlapping refunds took too much of one line', async () => {
  const { alice, owner, bought, refund, stripe, ledger, skip } = await mugShop();
  await alice.put(`/cart/items/${await owner.addProduct({ title: 'Spoon', price: 200 })}`, { quantity: 1 });
  const { id, intent, lines } = await bought();
  const line = (title) => ({ lines: [{ index: lines.findIndex((other) => other.title === title), quantity: 1 }] });
  delayRefunds(stripe);
  await refund(id, line('Spoon'));
  await refund(id, line('Mug'));
  stripe.refundFromDashboard(intent, 600);
  await expect.poll(async () => (await ledger(id)).refunds).toHaveLength(3);
  stripe.faults.clear();
  await skip(60_000);
  await expect.poll(() => ledger(id)).toMatchObject({ refundable: 400 });
  expect(await refund(id, { amount: 100 })).toMatchObject({ amount: 100 });
  expect(await refund(id, { all: true })).toMatchObject({ amount: 300 });
});

test('a refund that Stripe refuses is not made good by hand when the dashboard has already made it', async () => {
  const { bought, refund, stripe, owner, attention, quiet } = await mugShop();
  const { id, intent } = await bought();
  await quiet();
  stripe.faults.set('missingEvents');
  stripe.refundFromDashboard(intent);
  await refund(id, { all: true });
  await quiet();
  const [item] = await attention();
  await expect(owner.post(`/staff/attention/${item.id}/refunded`)).rejects.toMatchObject({ code: 'refund_too_large' });
});

test('a dashboard refund stays failed when news of its failure overtakes news of its success', async () => {
  const { shop, bought, ledger, documents, attention, alice, quiet } = await mugShop();
  const { id, intent } = await bought();
  for (const status of ['failed', 'succeeded']) {
    const news = { charge: `stripe:${intent}`, reference: 're_dashboard', amount: 1000, status };
    await shop.runtime.call(observeRefund, news, providerSender('stripe', 'sweep'));
  }
  await quiet();
  expect(await ledger(id)).toMatchObject({ refundable: 1000, refunds: [{ status: 'failed' }] });
  expect(await documents(id)).toEqual([['R-000001', 1000]]);
  expect(await attention()).toMatchObject([{ kind: 'refund_failed', amount: 1000, actions: ['dismiss'] }]);
  expect(await alice.get(`/orders/${id}`)).toMatchObject({ status: 'confirmed' });
});
