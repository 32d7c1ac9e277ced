import { expect, test } from 'vitest';
import { minutes } from '../support/durations.ts';
import { mugShop } from './support.ts';

const settings = { cash: true, transfer: 'Account 12 34', transferQr: 'pay:1234', providerToken: '1:LIVE:token' };

test('a cash order goes to staff unpaid, and is paid only when they record it', async () => {
  const { alice, owner, mug, documents, refund, ledger, stock } = await mugShop({ settings });
  const { id, status, paid } = await alice.order(mug, { method: 'cash' });
  expect([status, paid]).toEqual(['confirmed', false]);
  await owner.post(`/orders/${id}/steps`, { step: 'ready' });
  await expect(owner.post(`/orders/${id}/steps`, { step: 'done' })).rejects.toMatchObject({ code: 'not_allowed_now' });
  await expect(alice.post(`/staff/orders/${id}/charges`, { method: 'cash' })).rejects.toMatchObject({ status: 403 });
  await expect(alice.post(`/orders/${id}/steps`, { step: 'cancel' })).rejects.toMatchObject({ status: 403 });
  const taps = await Promise.allSettled(
    [1, 2].map(() => owner.post(`/staff/orders/${id}/charges`, { method: 'cash' })),
  );
  expect(taps.map(({ reason }) => reason?.code).sort()).toEqual(['already_paid', undefined]);
  expect(await owner.post(`/orders/${id}/steps`, { step: 'done' })).toMatchObject({ status: 'done', paid: true });
  await refund(id, { all: true });
  await expect
    .poll(() => documents(id))
    .toEqual([
      ['R-000001', 1000],
      ['C-000001', 1000],
    ]);
  expect([await ledger(id), await stock()]).toMatchObject([
    { refunds: [{ byHand: true, status: 'succeeded' }] },
    { stock: 4, held: 0 },
  ]);
});

test('a cash order that nobody collects expires', async () => {
  const { alice, mug, skip, stock, sql } = await mugShop({ settings });
  const { id } = await alice.order(mug, { method: 'cash' });
  await skip(minutes(60 * 49));
  expect([(await sql`select status from orders where id = ${id}`)[0].status, await stock()]).toEqual([
    'expired',
    { stock: 5, held: 0 },
  ]);
});

test('a transfer that comes after its order ended is recorded, and staff are asked to give it back', async () => {
  const { alice, owner, mug, attention, ledger } = await mugShop({ settings });
  const { id, transfer } = await alice.order(mug, { method: 'transfer' });
  expect(transfer).toEqual({ instructions: 'Account 12 34', qr: 'pay:1234' });
  await alice.post(`/orders/${id}/steps`, { step: 'cancel' });
  await expect(owner.post(`/staff/orders/${id}/charges`, { method: 'transfer' })).rejects.toMatchObject({
    code: 'order_closed',
  });
  await owner.post(`/staff/orders/${id}/charges`, { method: 'transfer', surplus: true });
  const [item] = await attention();
  expect(item).toMatchObject({ kind: 'refund_by_hand', amount: 1000 });
  await owner.post(`/staff/attention/${item.id}/refunded`);
  expect(await ledger(id)).toMatchObject({ charges: [{ surplus: 'late' }], refunds: [{ status: 'succeeded' }] });
});

test('switching method ends the old way to pay before the new one opens', async () => {
  const { alice, mug, stripe, telegram, ledger } = await mugShop({ settings });
  const first = await alice.order(mug);
  await alice.put(`/orders/${first.id}/method`, { method: 'telegram' });
  const second = await alice.waitFor(first.id, { paymentUrl: expect.stringContaining('t.me') });
  expect(() => stripe.pay(first.paymentUrl)).toThrow();
  await alice.put(`/orders/${first.id}/method`, { method: 'stripe' });
  await alice.person.payInvoice(second.paymentUrl);
  expect(telegram.ledger().payments).toEqual([]);
  stripe.pay((await alice.waitFor(first.id, { paymentUrl: expect.stringContaining('/checkout/') })).paymentUrl);
  await alice.waitFor(first.id, { paid: true });
  expect((await ledger(first.id)).charges).toHaveLength(1);
});

test('a buyer who pays just as they switch is not asked again', async () => {
  const { alice, mug, stripe, telegram, quiet } = await mugShop({ settings });
  const { id } = await alice.order(mug);
  stripe.faults.set('payRacesExpire');
  await alice.put(`/orders/${id}/method`, { method: 'telegram' });
  await alice.waitFor(id, { paid: true, method: 'stripe' });
  await quiet();
  expect(telegram.calls('createInvoiceLink')).toBe(0);
});

test('an invoice is refused to anyone but its customer, and once it has expired', async () => {
  const { alice, newcomer, mug, telegram, skip } = await mugShop({ settings });
  const { id, paymentUrl } = await alice.order(mug, { method: 'telegram' });
  await (await newcomer()).person.payInvoice(paymentUrl);
  await skip(minutes(31));
  await alice.waitFor(id, { status: 'expired' });
  await alice.person.payInvoice(paymentUrl);
  expect([telegram.calls('answerPreCheckoutQuery'), telegram.ledger().payments]).toEqual([2, []]);
});

test('an invoice paid twice pays the order once, and staff are asked to refund the rest', async () => {
  const { alice, mug, telegram, ledger, attention, documents } = await mugShop({ settings });
  Object.assign(telegram.faults, { payTwice: true, repeatUpdates: true });
  const { id, paymentUrl } = await alice.order(mug, { method: 'telegram' });
  await alice.person.payInvoice(paymentUrl);
  await expect.poll(attention).toMatchObject([{ kind: 'refund_by_hand', order: id, amount: 1000 }]);
  await alice.waitFor(id, { paid: true, refunded: 0 });
  expect((await ledger(id)).charges.map(({ surplus }) => surplus).sort()).toEqual(['double', null]);
  expect(await documents(id)).toEqual([['R-000001', 1000]]);
});

test.each([
  ['ISK', 500],
  ['HUF', 50_000],
])('an invoice for 500 %s is in the units that Telegram expects', async (currency, price) => {
  const { alice, mug, telegram } = await mugShop({ settings, currency, price });
  const { id, paymentUrl } = await alice.order(mug, { method: 'telegram' });
  await alice.person.payInvoice(paymentUrl);
  await alice.waitFor(id, { paid: true });
  expect(telegram.ledger().payments).toMatchObject([{ amount: price, currency }]);
});

test("a total under a provider's minimum is said before payment, with another way offered", async () => {
  const { alice, mug } = await mugShop({ settings, price: 20 });
  const { methods } = await alice.put(`/cart/items/${mug}`, { quantity: 1 });
  expect(methods).toMatchObject([
    { method: 'stripe', problem: { title: expect.stringContaining('$0.50') } },
    { method: 'telegram', problem: { code: 'amount_too_small' } },
    { method: 'cash', problem: null },
    { method: 'transfer', problem: null },
  ]);
  await expect(alice.order(mug)).rejects.toMatchObject({ code: 'amount_too_small' });
  expect(await alice.order(mug, { method: 'cash' })).toMatchObject({ status: 'confirmed' });
});

test('an amount that only the provider can refuse leaves the order open for another method', async () => {
  const { alice, mug } = await mugShop({ settings, price: 200_000_000 });
  const order = await alice.order(mug);
  expect(order).toMatchObject({
    status: 'awaiting_payment',
    paymentUrl: null,
    paymentProblem: { code: 'amount_out_of_range' },
  });
  expect(await alice.put(`/orders/${order.id}/method`, { method: 'transfer' })).toMatchObject({
    paymentProblem: null,
    method: 'transfer',
  });
});

test('a total of nothing skips payment', async () => {
  const { alice, owner, mug, stripe, documents, stock } = await mugShop();
  await owner.put('/staff/coupons/GIFT', {
    discount: { amount: 5000 },
    startsAt: null,
    endsAt: null,
    limit: null,
    limitPerCustomer: null,
  });
  await alice.patch('/cart', { coupon: 'GIFT' });
  const order = await alice.order(mug);
  expect(order).toMatchObject({ total: 0, paid: true, status: 'confirmed' });
  expect([await documents(order.id), stripe.state.checkouts]).toEqual([[['R-000001', 0]], {}]);
  await alice.post(`/orders/${order.id}/steps`, { step: 'cancel' });
  expect(await stock()).toEqual({ stock: 5, held: 0 });
});
