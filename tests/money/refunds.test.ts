import { expect, test } from 'vitest';
import { textsOf } from '../chat/steps.ts';
import { minutes } from '../support/durations.ts';
import { pdfText } from '../support/pdf.ts';
import { mugShop } from './support.ts';

test("a refund whose webhook beats the reply is booked once, and one from Stripe's dashboard appears too", async () => {
  const { bought, refund, stripe, ledger, documents, quiet, alice } = await mugShop({ price: 2000 });
  const { id, intent } = await bought();
  stripe.faults.set('earlyEvents');
  await refund(id, { amount: 500 }, { reason: 'Chipped <b' });
  await quiet();
  expect((await ledger(id)).refunds).toMatchObject([{ amount: 500, status: 'succeeded', reason: 'Chipped <b' }]);
  stripe.refundFromDashboard(intent, 300);
  await expect
    .poll(() => documents(id))
    .toEqual([
      ['R-000001', 2000],
      ['C-000001', 500],
      ['C-000002', 300],
    ]);
  expect(await ledger(id)).toMatchObject({ refundable: 1200 });
  expect(pdfText(await alice.bytes(`/orders/${id}/documents/C-000001`))).toMatch(/R-000001.*\$5\.00.*Chipped <b/);
});

test('two staff at once never refund more than was paid', async () => {
  const { bought, newcomer, refund, stripe, quiet } = await mugShop();
  const [{ id }, manager] = [await bought(), await newcomer('manager')];
  const tries = await Promise.allSettled([
    refund(id, { amount: 700 }),
    manager.post(`/staff/orders/${id}/refunds`, { what: { amount: 700 } }),
  ]);
  expect(tries.map(({ status, reason }) => reason?.code ?? status).sort()).toEqual(['fulfilled', 'refund_too_large']);
  await quiet();
  expect(stripe.ledger().refunds).toMatchObject([{ amount: 700 }]);
});

test('a repeated Idempotency-Key makes one refund', async () => {
  const { bought, refund, ledger } = await mugShop();
  const { id } = await bought();
  const again = () => refund(id, { amount: 100 }, {}, { 'Idempotency-Key': 'once' });
  const [first, second] = await Promise.all([again(), again()]);
  expect([second, await again()]).toEqual([first, first]);
  expect((await ledger(id)).refunds).toHaveLength(1);
});

test('a line is refunded with its share of discount and tax, and restocked once; refunding the rest cancels the order', async () => {
  const { alice, owner, bought, refund, stock, documents } = await mugShop({
    settings: { taxRate: 200_000, taxIncluded: false },
  });
  await owner.put('/staff/coupons/TEN', {
    discount: { percent: 10 },
    startsAt: null,
    endsAt: null,
    limit: null,
    limitPerCustomer: null,
  });
  await alice.patch('/cart', { coupon: 'ten' });
  const { id, total } = await bought({ quantity: 3 });
  const oneMug = { lines: [{ index: 0, quantity: 1 }] };
  expect([total, await owner.post(`/staff/orders/${id}/refund-quote`, { what: oneMug })]).toEqual([
    3240,
    { amount: 1080, tax: 180, needsApproval: false },
  ]);
  await refund(id, oneMug, { restock: true });
  expect(await stock()).toEqual({ stock: 3, held: 0 });
  await expect(owner.post(`/orders/${id}/steps`, { step: 'cancel' })).rejects.toMatchObject({ code: 'refund_first' });
  await refund(id, { all: true }, { restock: true });
  await alice.waitFor(id, { status: 'cancelled', ending: 'refunded', refunded: 3240 });
  expect(await stock()).toEqual({ stock: 5, held: 0 });
  await expect.poll(async () => (await documents(id)).map(([, amount]) => amount).sort()).toEqual([1080, 2160, 3240]);
  await expect(refund(id, { all: true })).rejects.toMatchObject({ code: 'refund_empty' });
});

test.each(['lostResponse', 'errorBeforeWork', 'errorAfterWork', 'keyInUse', 'rateLimit'])(
  'one refund is made in spite of %s',
  async (fault) => {
    const { bought, refund, stripe, ledger } = await mugShop();
    const { id } = await bought();
    stripe.faults.set('missingEvents');
    stripe.faults.next(fault, { match: 'POST /v1/refunds' });
    await refund(id, { amount: 400 });
    await expect.poll(() => ledger(id)).toMatchObject({ refunds: [{ status: 'succeeded' }] });
    expect(stripe.ledger().refunds).toMatchObject([{ amount: 400 }]);
  },
);

test('a refund whose answer was lost is not made again after Stripe has forgotten its key', async () => {
  const { bought, refund, stripe, skip, sql, shop } = await mugShop();
  const { id } = await bought();
  stripe.faults.set('missingEvents');
  stripe.faults.next('lostResponse', { times: 1000, match: 'POST /v1/refunds' });
  await refund(id, { amount: 400 });
  await shop.runtime.rest({ flow: 'refund', key: `${id}.r1` });
  await skip(minutes(60 * 25));
  await expect
    .poll(async () => (await sql`select status from sessions where id = ${`refund:${id}.r1`}`)[0].status)
    .toBe('ended');
  expect(stripe.ledger().refunds).toHaveLength(1);
});

test('a pending refund counts against what is left, and gets its credit note when it succeeds', async () => {
  const { bought, refund, stripe, ledger, documents, quiet } = await mugShop();
  const { id } = await bought();
  stripe.faults.set('pendingRefunds');
  await refund(id, { amount: 600 });
  await quiet();
  expect([await ledger(id), await documents(id)]).toMatchObject([
    { refundable: 400, refunds: [{ status: 'pending' }] },
    [['R-000001', 1000]],
  ]);
  stripe.settleRefund(stripe.ledger().refunds[0].id);
  await expect
    .poll(() => documents(id))
    .toEqual([
      ['R-000001', 1000],
      ['C-000001', 600],
    ]);
});

test('a refund that fails later is reversed in the books and raised, and can be made again only once', async () => {
  const { bought, refund, stripe, ledger, documents, attention, owner, newcomer, quiet } = await mugShop();
  const { id } = await bought();
  await refund(id, { amount: 600 });
  await quiet();
  stripe.failRefund(stripe.ledger().refunds[0].id);
  await expect
    .poll(() => documents(id))
    .toEqual([
      ['R-000001', 1000],
      ['C-000001', 600],
      ['R-000002', 600],
    ]);
  const [item] = await attention();
  expect(item).toMatchObject({
    kind: 'refund_failed',
    order: id,
    amount: 600,
    actions: ['retry', 'refunded', 'dismiss'],
  });
  await owner.person.sees('A refund of $6.00 failed');
  const manager = await newcomer('manager');
  await Promise.allSettled([owner, manager].map((staff) => staff.post(`/staff/attention/${item.id}/retry`)));
  await quiet();
  expect(await ledger(id)).toMatchObject({ refundable: 400, refunds: [{ status: 'failed' }, { status: 'succeeded' }] });
  expect(await attention()).toEqual([]);
});

test("a dashboard refund that the shop has not heard of makes the shop's own fail, and both are shown", async () => {
  const { bought, refund, stripe, ledger, attention, quiet } = await mugShop();
  const { id, intent } = await bought();
  stripe.faults.set('missingEvents');
  stripe.refundFromDashboard(intent, 800);
  await refund(id, { amount: 500 });
  await quiet();
  stripe.faults.clear();
  stripe.resend(stripe.events().at(-1).id);
  await expect
    .poll(() => ledger(id))
    .toMatchObject({
      refundable: 200,
      refunds: [
        { amount: 500, status: 'failed' },
        { amount: 800, status: 'succeeded' },
      ],
    });
  expect(await attention()).toMatchObject([{ kind: 'refund_failed' }]);
});

test('a dispute is raised and holds the order back until it is won', async () => {
  const { bought, owner, stripe, attention, refund } = await mugShop();
  const { id, intent } = await bought();
  const dispute = stripe.dispute(intent);
  await expect.poll(attention).toMatchObject([{ kind: 'dispute', order: id, amount: 1000, dueBy: expect.any(Number) }]);
  await expect(owner.post(`/orders/${id}/steps`, { step: 'ready' })).rejects.toMatchObject({ code: 'order_disputed' });
  await expect(refund(id, { all: true })).rejects.toMatchObject({ code: 'order_disputed' });
  stripe.closeDispute(dispute.id, 'won');
  await expect.poll(attention).toEqual([]);
  expect(await owner.post(`/orders/${id}/steps`, { step: 'ready' })).toMatchObject({ status: 'ready' });
});

test('a held order offers no step, says why and sends no reminder, until its dispute is dismissed', async () => {
  const { bought, owner, alice, stripe, attention, people, skip, quiet, ledger } = await mugShop();
  const [{ id, intent }, other] = [await bought(), await bought()];
  stripe.dispute(intent);
  await expect.poll(attention).toMatchObject([{ kind: 'dispute', number: 1 }]);
  expect((await owner.get('/staff/orders?show=open')).items).toMatchObject([
    { id: other.id, held: false, actions: ['accept', 'ready', 'done'] },
    { id, held: true, actions: [] },
  ]);
  expect(await owner.get(`/orders/${id}`)).toMatchObject({ held: true, actions: [] });
  expect(await ledger(id)).toMatchObject({ mayRefund: 'nothing' });
  expect(await alice.get(`/orders/${id}`)).toMatchObject({ held: false });
  await people.owner.sees('Needs attention · Order #1');
  await people.owner.tap('View order');
  await people.owner.sees('On hold: payment disputed');

  await skip(minutes(4));
  await quiet();
  expect(textsOf(people.owner, /waiting/)).toEqual([expect.stringContaining('#2')]);

  await owner.post(`/staff/attention/${(await attention())[0].id}/dismiss`);
  expect(await owner.get(`/orders/${id}`)).toMatchObject({ held: false, actions: ['accept', 'ready', 'done'] });
  await skip(minutes(7));
  await quiet();
  expect(textsOf(people.owner, /#1.*waiting/)).toHaveLength(1);
});

test('Stars that cannot go back to an erased customer are explained, and can be repaid another way', async () => {
  const { owner, alice, refund, attention, people, ledger, quiet } = await mugShop();
  const game = await owner.addProduct({ title: 'Game', digital: { type: 'key', stars: 50 } });
  await owner.post(`/staff/variants/${game}/keys`, { keys: ['KEY-ONE'] });
  const { id, paymentUrl } = await alice.order(game, { method: 'stars' });
  await alice.person.payInvoice(paymentUrl);
  await alice.waitFor(id, { status: 'done' });
  await quiet();
  await alice.post('/me/erasure');
  await quiet();
  await refund(id, { all: true });
  await expect.poll(attention).toMatchObject([{ kind: 'refund_erased', actions: ['refunded', 'dismiss'] }]);
  await people.owner.sees("the customer's data was erased");
  expect(textsOf(people.owner, /customer_erased/)).toEqual([]);
  await people.owner.tap('I gave it back');
  await expect.poll(attention).toEqual([]);
  expect((await ledger(id)).refunds).toMatchObject([{ status: 'failed' }, { status: 'succeeded' }]);
});

test('a lost dispute is recorded apart from refunds, and its order can be cancelled, from lists too', async () => {
  const { bought, owner, stripe, attention, ledger, refund } = await mugShop();
  const { id, intent } = await bought();
  stripe.closeDispute(stripe.dispute(intent).id, 'lost');
  await expect.poll(attention).toMatchObject([{ kind: 'dispute_lost', dueBy: null }]);
  expect(await ledger(id)).toMatchObject({ refunds: [], disputes: [{ stage: 'lost', amount: 1000 }], refundable: 0 });
  expect(await owner.get(`/orders/${id}`)).toMatchObject({ actions: expect.arrayContaining(['cancel']) });
  await refund((await bought()).id, { amount: 100 });
  await bought();
  for (const show of ['open', 'all']) {
    const { items } = await owner.get(`/staff/orders?show=${show}`);
    expect(items.map(({ actions }) => actions.includes('cancel'))).toEqual([false, false, true]);
  }
  expect(await owner.post(`/orders/${id}/steps`, { step: 'cancel' })).toMatchObject({ status: 'cancelled' });
});

test('with three decimals, a total or a refund that Stripe would not take is refused beforehand', async () => {
  const { alice, mug, bought, refund, stripe } = await mugShop({ currency: 'KWD', price: 1255 });
  await alice.put(`/cart/items/${mug}`, { quantity: 1 });
  expect(JSON.stringify(await alice.get('/cart'))).toMatch(/steps of KWD\s0\.010/);
  await expect(alice.order(mug)).rejects.toMatchObject({ code: 'amount_not_round' });
  const { id } = await bought({ quantity: 2 });
  await expect(refund(id, { lines: [{ index: 0, quantity: 1 }] })).rejects.toMatchObject({ code: 'refund_not_round' });
  await refund(id, { amount: 1260 });
  await expect.poll(() => stripe.ledger().refunds).toMatchObject([{ amount: 1260 }]);
});
