import { serveSandbox } from '@tillroll/sandbox';
import { expect, onTestFinished, test } from 'vitest';
import { listen } from '../../cli/src/listen.ts';
import { stripeJobs } from '../../server/src/shop/payments/providers/stripe-watch.ts';
import { minutes } from '../support/durations.ts';
import { mugShop } from './support.ts';

const [liveKey, testKey] = ['sk_live_sandbox', 'sk_test_sandbox'];

/** A shop whose Stripe has a second side for `otherKey`. Neither side knows the other's objects. */
async function twoSidedShop({ stripeAccount, otherKey = testKey } = {}) {
  const front = await listen({ host: '127.0.0.1', port: 0 });
  onTestFinished(front.close);
  const variables = { STRIPE_SECRET_KEY: '', STRIPE_API_BASE: front.origin };
  const world = await mugShop({ webhooks: false, variables });
  const otherSide = await serveSandbox({
    botToken: '1:unused',
    stripeKey: otherKey,
    stripeAccount,
    stripeWebhookSecret: 'whsec_unused',
    now: world.now,
  });
  onTestFinished(() => otherSide.close());
  front.serve(async (request) => {
    const { method, headers } = request;
    const { origin } = headers.get('Authorization').includes(otherKey) ? otherSide : world.sandbox;
    const body = method === 'POST' ? await request.text() : undefined;
    return fetch(request.url.replace(front.origin, origin), { method, headers: [...headers], body });
  });
  return {
    ...world,
    useKey: (stripeKey) => world.owner.patch('/staff/settings', { stripeKey }),
    sweep: () => Promise.all(stripeJobs(world.shop).map((job) => job.run())),
  };
}

/** Has a live order paid while the shop has another key, so that it expires. Gives its id. */
async function payUnseen({ useKey, alice, owner, mug, stripe, skip, sweep, attention }, otherKey) {
  await useKey(liveKey);
  const { id, paymentUrl } = await alice.order(mug);
  await useKey(otherKey);
  stripe.pay(paymentUrl);
  await skip(minutes(31));
  const [parked] = await attention();
  await owner.post(`/staff/attention/${parked.id}/cancel`);
  await alice.waitFor(id, { status: 'expired' });
  await sweep();
  return id;
}

test('a test payment that is open when the shop goes live gives way to a live one', async () => {
  const { useKey, alice, mug, stripe, attention } = await twoSidedShop();
  await useKey(testKey);
  const { id } = await alice.order(mug);
  await useKey(liveKey);
  await alice.put(`/orders/${id}/method`, { method: 'stripe' });
  stripe.pay((await alice.waitFor(id, { paymentUrl: expect.stringContaining('cs_live') })).paymentUrl);
  await alice.waitFor(id, { paid: true, test: false });
  expect(await attention()).toEqual([]);
});

test('a live payment made while the shop had a test key is found once the live key is back', async () => {
  const world = await twoSidedShop();
  const { useKey, sweep, ledger } = world;
  const id = await payUnseen(world, testKey);
  await useKey(liveKey);
  await sweep();
  await expect.poll(() => ledger(id)).toMatchObject({ charges: [{ surplus: 'late' }], refunds: [{ amount: 1000 }] });
});

test('a refund whose answer was lost stays pending under another key, and is found under its own', async () => {
  const { useKey, alice, mug, stripe, skip, sweep, refund, attention, ledger, shop } = await twoSidedShop();
  await useKey(liveKey);
  const { id, paymentUrl } = await alice.order(mug);
  stripe.pay(paymentUrl);
  await sweep();
  await alice.waitFor(id, { paid: true });
  stripe.faults.next('lostResponse', { times: 1000, match: 'POST /v1/refunds' });
  await refund(id, { amount: 400 });
  await shop.runtime.rest({ flow: 'refund', key: `${id}.r1` });
  await useKey(testKey);
  await skip(minutes(6));
  expect([await ledger(id), await attention()]).toMatchObject([{ refunds: [{ status: 'pending' }] }, []]);
  stripe.faults.clear();
  await useKey(liveKey);
  await skip(minutes(6));
  expect((await ledger(id)).refunds).toMatchObject([{ status: 'succeeded' }]);
  expect(stripe.ledger().refunds).toHaveLength(1);
});

test('a payment asked for under a live token is not opened with a test one', async () => {
  const { alice, owner, mug, stripe, skip } = await mugShop({ settings: { providerToken: '100000:LIVE:sandbox' } });
  const { id } = await alice.order(mug);
  stripe.faults.set('outage');
  await alice.put(`/orders/${id}/method`, { method: 'telegram' });
  await owner.patch('/staff/settings', { providerToken: '100000:TEST:sandbox' });
  stripe.faults.clear();
  await skip(minutes(1));
  await alice.waitFor(id, { paymentUrl: null, paymentProblem: { code: 'method_unavailable' } });
});

/** Makes settings wait for a second owner, and gives a way to save a key with their approval. */
async function withSecondOwner({ useKey, owner, newcomer, shop }) {
  const partner = await newcomer('owner');
  await owner.put('/staff/policy', { policy: { secondPerson: ['settings'] } });
  return async (key) => {
    await expect(useKey(key)).rejects.toMatchObject({ code: 'needs_approval' });
    await shop.runtime.settle();
    const [{ hash }] = (await partner.get('/approvals')).items;
    await partner.post(`/approvals/${hash}`, { approve: true });
  };
}

test("a key of another account that a second owner approves is used, and becomes the shop's", async () => {
  const world = await twoSidedShop({ stripeAccount: 'acct_other' });
  const { useKey, alice, mug, sql } = world;
  await useKey(liveKey);
  const approveKey = await withSecondOwner(world);
  await approveKey(testKey);
  expect((await alice.order(mug)).paymentUrl).toContain('cs_test');
  expect(await sql`select stripe from installation`).toEqual([{ stripe: 'acct_other' }]);
});

test("a payment made while the shop had another account's key is found once its own is approved again", async () => {
  const otherKey = 'sk_live_other';
  const world = await twoSidedShop({ stripeAccount: 'acct_other', otherKey });
  const { sweep, ledger } = world;
  const id = await payUnseen(world, otherKey);
  const approveKey = await withSecondOwner(world);
  await approveKey(liveKey);
  await sweep();
  await expect.poll(() => ledger(id)).toMatchObject({ charges: [{ surplus: 'late' }], refunds: [{ amount: 1000 }] });
});
