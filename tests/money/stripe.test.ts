import { expect, test } from 'vitest';
import { minutes } from '../support/durations.ts';
import { pdfText } from '../support/pdf.ts';
import { mugShop } from './support.ts';

test('one webhook three times at once, with the return page, gives one payment, sale, receipt and message', async () => {
  const { alice, mug, stripe, origin, stock, ledger, documents, quiet } = await mugShop();
  const order = await alice.order(mug, { quantity: 2 });
  expect(await stock()).toEqual({ stock: 5, held: 2 });
  stripe.faults.set('missingEvents');
  stripe.pay(order.paymentUrl);
  const { body, header } = stripe.signedEvent(stripe.events().at(-1).id);
  const hook = () =>
    fetch(`${origin}/webhooks/stripe`, { method: 'POST', body, headers: { 'Stripe-Signature': header } });
  const answers = await Promise.all([hook(), hook(), hook(), fetch(`${origin}/pay/${order.id}.1`)]);

  expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 200]);
  await alice.waitFor(order.id, { paid: true, status: 'confirmed', paymentUrl: null });
  await quiet();
  expect((await ledger(order.id)).charges).toMatchObject([{ amount: 2000, surplus: null }]);
  expect(await stock()).toEqual({ stock: 3, held: 0 });
  expect(await documents(order.id)).toEqual([['R-000001', 2000]]);
  expect(alice.person.messages().filter(({ document }) => document)).toHaveLength(1);
  expect(pdfText(await alice.bytes(`/orders/${order.id}/receipt.pdf`))).toMatch(
    /R-000001.*Mug 2 \$10\.00 \$20\.00.*Total \$20\.00/,
  );
});

test('a forged, stale or foreign webhook pays nothing', async () => {
  const { alice, mug, stripe, origin, skip, quiet, attention } = await mugShop();
  const order = await alice.order(mug);
  for (const kind of ['otherApp', 'unknownType', 'otherMode']) stripe.sendForeignEvent(kind);
  await quiet();
  const { body, header } = stripe.signedEvent(stripe.events().at(-1).id);
  const hook = (text) =>
    fetch(`${origin}/webhooks/stripe`, { method: 'POST', body: text, headers: { 'Stripe-Signature': header } });

  expect((await hook(body)).status).toBe(200);
  const forged = await hook(`${body} `);
  expect([forged.status, await forged.text()]).toEqual([400, expect.not.stringContaining('dbox')]);
  await skip(minutes(6));
  expect((await hook(body)).status).toBe(400);
  expect(await alice.get(`/orders/${order.id}`)).toMatchObject({ paid: false, status: 'awaiting_payment' });
  expect(await attention()).toEqual([]);
});

test.each([
  ['with no public address', { webhooks: false }],
  ['when its webhook is lost', {}],
])('a payment is found %s', async (_, options) => {
  const { alice, mug, stripe, skip } = await mugShop(options);
  stripe.faults.set('missingEvents');
  const order = await alice.order(mug);
  stripe.pay(order.paymentUrl);
  await skip(minutes(1));
  expect(await alice.waitFor(order.id, { paid: true })).toMatchObject({ status: 'confirmed' });
});

test('an unpaid order expires, its Session with it, and the stock is freed', async () => {
  const { alice, mug, stripe, skip, stock } = await mugShop();
  const order = await alice.order(mug);
  await skip(minutes(29));
  expect(await stock()).toEqual({ stock: 5, held: 1 });
  await skip(minutes(2));
  await alice.waitFor(order.id, { status: 'expired', paymentUrl: null });
  expect(await stock()).toEqual({ stock: 5, held: 0 });
  expect(() => stripe.pay(order.paymentUrl)).toThrow();
});

test('a Session that Stripe expires ends its order', async () => {
  const { alice, mug, stripe, stock } = await mugShop();
  const order = await alice.order(mug);
  stripe.expire(order.paymentUrl);
  await alice.waitFor(order.id, { status: 'expired' });
  expect(await stock()).toEqual({ stock: 5, held: 0 });
});

test('a buyer who pays just as the order expires gets the goods', async () => {
  const { alice, mug, stripe, skip, stock } = await mugShop();
  const order = await alice.order(mug);
  stripe.faults.set('payRacesExpire');
  await skip(minutes(31));
  await alice.waitFor(order.id, { paid: true, status: 'confirmed' });
  expect(await stock()).toEqual({ stock: 4, held: 0 });
  expect(stripe.ledger().refunds).toEqual([]);
});

test('a delayed payment shows as processing, holds its stock for days, and is fulfilled only on success', async () => {
  const { alice, owner, mug, stripe, skip, stock, documents } = await mugShop();
  const order = await alice.order(mug);
  const session = stripe.pay(order.paymentUrl, { delayed: true });
  await alice.waitFor(order.id, { status: 'processing', paid: false, paymentUrl: null, methods: [] });
  await expect(alice.put(`/orders/${order.id}/method`, { method: 'stripe' })).rejects.toMatchObject({
    code: 'not_allowed_now',
  });
  await expect(owner.post(`/orders/${order.id}/steps`, { step: 'ready' })).rejects.toMatchObject({
    code: 'not_allowed_now',
  });
  await skip(minutes(60 * 20));
  expect([await stock(), await documents(order.id)]).toEqual([{ stock: 5, held: 1 }, []]);
  stripe.settleDelayed(session.id, true);
  await alice.waitFor(order.id, { status: 'confirmed', paid: true });
});

test('a delayed payment that fails ends the order and frees its stock', async () => {
  const { alice, mug, stripe, stock } = await mugShop();
  const order = await alice.order(mug);
  const session = stripe.pay(order.paymentUrl, { delayed: true });
  await alice.waitFor(order.id, { status: 'processing' });
  stripe.settleDelayed(session.id, false);
  await alice.waitFor(order.id, { status: 'cancelled', ending: 'payment_failed' });
  expect(await stock()).toEqual({ stock: 5, held: 0 });
});

test('money for a cancelled order is recorded and refunded once, and both sides are told', async () => {
  const { alice, owner, mug, stripe, ledger, documents, stock, quiet } = await mugShop();
  const order = await alice.order(mug);
  stripe.faults.set('payRacesExpire');
  stripe.faults.set('duplicateEvents');
  await alice.post(`/orders/${order.id}/steps`, { step: 'cancel' });
  await expect
    .poll(() => ledger(order.id))
    .toMatchObject({ charges: [{ surplus: 'late' }], refunds: [{ amount: 1000, status: 'succeeded' }] });
  await quiet();
  expect(stripe.ledger().refunds).toHaveLength(1);
  expect([await stock(), await documents(order.id)]).toEqual([{ stock: 5, held: 0 }, []]);
  for (const { person } of [alice, owner]) await person.sees('arrived after the order had ended');
});

test('a payment of the wrong amount is given back, and the order can still be paid', async () => {
  const { alice, mug, stripe, ledger } = await mugShop();
  const order = await alice.order(mug);
  stripe.faults.next('wrongAmount');
  stripe.pay(order.paymentUrl);
  await expect
    .poll(() => ledger(order.id))
    .toMatchObject({ charges: [{ surplus: 'wrong_amount' }], refunds: [{ status: 'succeeded' }] });
  await alice.put(`/orders/${order.id}/method`, { method: 'stripe' });
  stripe.pay((await alice.waitFor(order.id, { paid: false, paymentUrl: expect.any(String) })).paymentUrl);
  await alice.waitFor(order.id, { paid: true, refunded: 0 });
});

test.each(['lostResponse', 'errorBeforeWork', 'errorAfterWork', 'keyInUse', 'rateLimit', 'outage', 'managedPayments'])(
  'one Session is made in spite of %s',
  async (fault) => {
    const { alice, mug, stripe } = await mugShop();
    if (fault === 'managedPayments') stripe.faults.set(fault);
    else stripe.faults.next(fault, { times: 2, match: 'POST /v1/checkout/sessions' });
    const order = await alice.order(mug);
    expect(Object.keys(stripe.state.checkouts)).toHaveLength(1);
    stripe.pay(order.paymentUrl);
    await alice.waitFor(order.id, { paid: true });
  },
);

test('a payment whose webhook comes before the Session is saved pays its order', async () => {
  const { alice, mug, stripe, quiet, attention } = await mugShop();
  stripe.faults.set('payBeforeReply');
  stripe.faults.set('earlyEvents');
  const order = await alice.order(mug);
  await alice.waitFor(order.id, { paid: true });
  await quiet();
  expect([await attention(), stripe.ledger().refunds]).toEqual([[], []]);
});

test('a Stripe that stays down parks the payment for staff, with the reason, and a retry heals it', async () => {
  const { alice, owner, mug, stripe, skip, attention } = await mugShop();
  stripe.faults.set('outage');
  await alice.put(`/cart/items/${mug}`, { quantity: 1 });
  const { id } = await alice.post('/orders', { method: 'stripe', fulfilment: { type: 'pickup' }, expectedTotal: 1000 });
  for (let wait = 0; wait < 40; wait++) await skip(30_000);
  const [item] = await attention();
  expect(item).toMatchObject({ kind: 'parked', order: id, detail: expect.stringMatching(/payment\.offer.*Stripe/) });
  stripe.faults.clear();
  await owner.post(`/staff/attention/${item.id}/retry`);
  await alice.waitFor(id, { paymentUrl: expect.any(String) });
  expect(await attention()).toEqual([]);
});

test.each([
  ['JPY', 500, 500, '¥500'],
  ['ISK', 500, 50_000, 'ISK 500'],
  ['HUF', 50_000, 50_000, 'HUF 500.00'],
])('500 %s is charged and refunded in the units that Stripe expects', async (currency, price, sent, printed) => {
  const { alice, bought, stripe, refund } = await mugShop({ currency, price });
  const { id, total } = await bought();
  expect([total, stripe.ledger().charges[0].amount]).toEqual([price, sent]);
  expect(pdfText(await alice.bytes(`/orders/${id}/receipt.pdf`))).toContain(`Total ${printed}`);
  await refund(id, { all: true });
  await expect.poll(() => stripe.ledger().refunds).toMatchObject([{ amount: sent }]);
});

test('in a real shop, an order paid with test keys says so and takes no number from the books', async () => {
  const { alice, owner, bought, documents, mug } = await mugShop({
    stripeKey: 'sk_test_sandbox',
    settings: { cash: true },
  });
  const order = await bought();
  expect([order.test, await documents(order.id)]).toEqual([true, [['TEST-R-000001', 1000]]]);
  expect(pdfText(await alice.bytes(`/orders/${order.id}/receipt.pdf`))).toContain('TEST, NOT PAID');
  await owner.person.sees('TEST, NOT PAID');
  const cash = await alice.order(mug, { method: 'cash' });
  await owner.post(`/staff/orders/${cash.id}/charges`, { method: 'cash' });
  await expect.poll(() => documents(cash.id)).toEqual([['R-000001', 1000]]);
});
