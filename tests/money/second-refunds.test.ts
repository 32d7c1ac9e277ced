import { expect, test } from 'vitest';
import { mugShop } from './support.ts';

/** A paid order whose refund has failed, and the item that says so. */
async function withFailedRefund(world, what) {
  const { bought, refund, quiet, stripe, attention } = world;
  const order = await bought();
  await refund(order.id, what);
  await quiet();
  stripe.failRefund(stripe.ledger().refunds[0].id);
  await expect.poll(attention).toMatchObject([{ kind: 'refund_failed' }]);
  return { ...order, item: (await attention())[0].id };
}

test.each(["the order's page", "Stripe's dashboard"])(
  'a failed refund that is made again from %s cannot be repeated from the list as well',
  async (where) => {
    const world = await mugShop();
    const { owner, refund, stripe, ledger, attention, quiet } = world;
    const { id, intent, item } = await withFailedRefund(world, { amount: 300 });
    if (where === "the order's page") await refund(id, { amount: 300 });
    else stripe.refundFromDashboard(intent, 300);
    await expect.poll(() => ledger(id)).toMatchObject({ refundable: 700 });
    await expect(owner.post(`/staff/attention/${item}/retry`)).rejects.toMatchObject({ code: 'not_allowed_now' });
    await quiet();
    expect([await attention(), stripe.ledger().refunds.length]).toEqual([[], 2]);
  },
);

test('a failed refund of a line is repeated for that line, at its own tax rate', async () => {
  const world = await mugShop();
  const { owner, alice, ledger, quiet, sql } = world;
  const wine = await owner.addProduct({ title: 'Wine', price: 1200, taxRate: 200_000 });
  await alice.put(`/cart/items/${wine}`, { quantity: 1 });
  const { id, item } = await withFailedRefund(world, { lines: [{ index: 0, quantity: 1 }] });
  await owner.post(`/staff/attention/${item}/retry`);
  await quiet();
  const notes = await sql`select snapshot -> 'taxes' as taxes from documents where series = 'C' order by serial`;
  expect(notes[1]).toEqual(notes[0]);
  expect(await ledger(id)).toMatchObject({ refundable: 1000, refundableUnits: [0, 1] });
});

test('a dashboard refund of money that staff had handed back is recorded and raised, with no second credit note', async () => {
  const world = await mugShop();
  const { owner, stripe, ledger, attention, documents, quiet, skip } = world;
  const { id, intent, item } = await withFailedRefund(world, { all: true });
  await owner.post(`/staff/attention/${item}/refunded`);
  await skip(60_000);
  stripe.refundFromDashboard(intent);
  await expect.poll(attention).toMatchObject([{ kind: 'refund_excess', order: id, amount: 1000 }]);
  await quiet();
  expect((await ledger(id)).refunds.at(-1)).toMatchObject({ amount: 1000, status: 'succeeded', byHand: false });
  expect(await documents(id)).toHaveLength(4);
});

test('a dashboard refund that staff confirm before the shop hears of it is booked once, and can still fail', async () => {
  const world = await mugShop();
  const { owner, stripe, ledger, attention, documents, quiet } = world;
  const { id, intent, item } = await withFailedRefund(world, { amount: 300 });
  stripe.faults.set('missingEvents');
  const { id: reference } = stripe.refundFromDashboard(intent, 300);
  await owner.post(`/staff/attention/${item}/refunded`);
  await quiet();
  stripe.faults.clear();
  await stripe.resend(stripe.events().at(-1).id);
  await quiet();
  expect([await ledger(id), await attention()]).toMatchObject([
    { refundable: 700, refunds: [{ status: 'failed' }, { status: 'succeeded', byHand: false }] },
    [],
  ]);
  expect(await documents(id)).toHaveLength(4);
  stripe.failRefund(reference);
  await expect.poll(() => ledger(id)).toMatchObject({ refundable: 1000 });
});

test('a payment that names no order can be refunded in the dashboard without leaving anything stuck', async () => {
  const { shop, stripe, attention, now, skip, quiet } = await mugShop();
  const sale = { payment: 'lost.1', title: 'Mug', description: 'Mug', amount: 1000, currency: 'USD', language: 'en' };
  const { url } = await (await shop.stripe.current()).createCheckout(
    { ...sale, expiresAt: now(), returnUrl: 'https://shop.example/' },
    { idempotencyKey: 'before-the-restore', uncertain: false, since: now() },
  );
  stripe.refundFromDashboard(stripe.pay(url).payment_intent);
  await quiet();
  for (let wait = 0; wait < 8; wait++) await skip(60_000);
  expect(await attention()).toMatchObject([{ kind: 'unknown_payment', amount: 1000 }]);
});

test('an order that lost a dispute over part of its payment can be cancelled', async () => {
  const { bought, owner, stripe, attention } = await mugShop();
  const { id, intent } = await bought();
  stripe.closeDispute(stripe.dispute(intent, 400).id, 'lost');
  await expect.poll(attention).toMatchObject([{ kind: 'dispute_lost' }]);
  expect((await owner.get(`/orders/${id}`)).actions).toContain('cancel');
  expect(await owner.post(`/orders/${id}/steps`, { step: 'cancel' })).toMatchObject({ status: 'cancelled' });
});
