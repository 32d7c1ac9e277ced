import { createHmac } from 'node:crypto';
import { expect, test } from 'vitest';
import { startShop } from '../support/shop.ts';

const keys = { stripeKey: 'sk_live_sandbox', stripeWebhookSecret: 'whsec_sandbox' };
const withoutKeys = { variables: { STRIPE_SECRET_KEY: '', STRIPE_WEBHOOK_SECRET: '' } };
const methodsOf = async (buyer) => (await buyer.get('/cart')).methods.map(({ method }) => method);

test.each([true, false])('a saved Stripe key takes cards with no restart (webhooks: %s)', async (webhooks) => {
  const { owner, newcomer, stripe } = await startShop({ ...withoutKeys, webhooks });
  const [buyer, mug] = [await newcomer(), await owner.addProduct()];
  await expect(buyer.order(mug)).rejects.toMatchObject({ code: 'method_unavailable' });
  await owner.patch('/staff/settings', keys);
  const order = await buyer.order(mug);
  stripe.pay(order.paymentUrl);
  await buyer.waitFor(order.id, { paid: true });

  await buyer.put(`/cart/items/${mug}`, { quantity: 1 });
  await owner.patch('/staff/settings', { stripeKey: null });
  expect(await methodsOf(buyer)).toEqual([]);
});

test('a stored webhook secret verifies webhooks', async () => {
  const { owner, origin, now } = await startShop(withoutKeys);
  const time = Math.floor(now() / 1000);
  const signature = `t=${time},v1=${createHmac('sha256', keys.stripeWebhookSecret).update(`${time}.{}`).digest('hex')}`;
  const deliver = async () =>
    (
      await fetch(`${origin}/webhooks/stripe`, {
        method: 'POST',
        body: '{}',
        headers: { 'Stripe-Signature': signature },
      })
    ).status;
  await owner.patch('/staff/settings', { ...keys, stripeWebhookSecret: 'whsec_older' });
  expect(await deliver()).toBe(400);
  await owner.patch('/staff/settings', { stripeWebhookSecret: keys.stripeWebhookSecret });
  expect(await deliver()).toBe(200);
});

test('keys are in no answer, log or table in the clear', async () => {
  const { owner, origin, sql, logged } = await startShop(withoutKeys);
  await owner.patch('/staff/settings', { ...keys, providerToken: '100000:LIVE:sandbox' });
  const settings = await owner.get('/staff/settings');
  expect(settings).toMatchObject({
    keys: { stripeKey: 'stored', stripeWebhookSecret: 'stored', providerToken: 'stored' },
    stripeLive: true,
    stripeWebhook: { url: `${origin}/webhooks/stripe` },
  });
  const tables = await sql`select tablename from pg_tables where schemaname = 'public'`;
  const rows = await Promise.all(tables.map(({ tablename }) => sql`select t::text from ${sql(tablename)} t`));
  expect(JSON.stringify([settings, await owner.get('/shop'), rows, logged])).not.toMatch(/[_:]sandbox/);
});

test('a key that Stripe rejects, or cannot be asked about, is not saved', async () => {
  const { owner, stripe } = await startShop(withoutKeys);
  const save = (stripeKey) => expect(owner.patch('/staff/settings', { stripeKey })).rejects;
  await save('pk_live_sandbox').toMatchObject({ code: 'invalid_request' });
  await save('sk_live_mistyped').toMatchObject({ code: 'stripe_key_rejected' });
  stripe.faults.set('outage');
  await save(keys.stripeKey).toMatchObject({ code: 'stripe_unreachable' });
  expect((await owner.get('/staff/settings')).keys.stripeKey).toBe('missing');
});

test('the environment wins over a stored key, and says so', async () => {
  const { owner, newcomer } = await startShop({ settings: { stripeKey: 'sk_live_older' } });
  expect((await owner.get('/staff/settings')).keys.stripeKey).toBe('environment');
  await expect(owner.patch('/staff/settings', keys)).rejects.toMatchObject({ code: 'set_in_environment' });
  expect((await (await newcomer()).order(await owner.addProduct())).paymentUrl).toMatch(/^http/);
});

test('each way to pay has a switch, which keeps its key', async () => {
  const settings = { cash: true, transfer: 'To account 1', providerToken: '100000:LIVE:sandbox' };
  const { owner, newcomer } = await startShop({ settings });
  const buyer = await newcomer();
  await buyer.put(`/cart/items/${await owner.addProduct()}`, { quantity: 1 });
  await owner.patch('/staff/settings', { takeStripe: false, takeTelegram: false, takeTransfer: false });
  expect(await methodsOf(buyer)).toEqual(['cash']);
  await owner.patch('/staff/settings', { takeStripe: true, takeTelegram: true, takeTransfer: true, cash: false });
  expect(await methodsOf(buyer)).toEqual(['stripe', 'telegram', 'transfer']);

  const guide = await owner.addProduct({
    price: 0,
    digital: { type: 'link', stars: 5, url: 'https://shop.example/a' },
  });
  await owner.patch('/staff/settings', { takeStars: false });
  await expect(buyer.order(guide, { method: 'stars' })).rejects.toMatchObject({ code: 'method_unavailable' });
});
