import { createHmac } from 'node:crypto';
import { expect, test } from 'vitest';
import { signIn } from '../support/client.ts';
import { startShop } from '../support/shop.ts';
import { listenTo } from './events.ts';

/** Signs fields as Telegram's documentation says to, apart from the sandbox's way of doing it. */
function signed(fields, botToken) {
  const lines = Object.entries(fields).map((pair) => pair.join('='));
  const secret = createHmac('sha256', 'WebAppData').update(botToken).digest();
  const hash = createHmac('sha256', secret).update(lines.sort().join('\n')).digest('hex');
  return new URLSearchParams({ ...fields, hash }).toString();
}

async function paidOrder({ owner, stripe }, buyer) {
  const { id, paymentUrl } = await buyer.order(await owner.addProduct());
  stripe.pay(paymentUrl);
  await buyer.waitFor(id, { paid: true });
  return id;
}

test('init data is verified as it came, whichever fields it has, and refused when forged or stale', async () => {
  const { origin, env, now } = await startShop();
  const hoursAgo = (hours) => String(Math.floor(now() / 1000) - hours * 3600);
  // Parsing this user and writing it out again would change its bytes.
  const fields = { auth_date: hoursAgo(0), signature: 'x', user: '{"id":7,"first_name":"A+\\/"}' };
  const sign = (changes) => signed({ ...fields, ...changes }, env.BOT_TOKEN);
  const enter = (initData) => signIn(origin, { initData: () => initData });

  const genuine = [
    {},
    { query_id: 'AAH' },
    { chat_instance: '-42', chat_type: 'private' },
    { auth_date: hoursAgo(23) },
  ];
  for (const changes of genuine)
    expect(await (await enter(sign(changes))).get('/me')).toMatchObject({ role: 'customer' });
  const refused = [
    '',
    new URLSearchParams(fields).toString(),
    signed(fields, '1:another-bot'),
    sign({}).replace('%3A7', '%3A8'),
    `user=${encodeURIComponent('{"id":8,"first_name":"B"}')}&${sign({})}`,
    sign({ auth_date: hoursAgo(25) }),
    sign({ user: 'null' }),
  ];
  for (const initData of refused)
    await expect(enter(initData), initData).rejects.toMatchObject({ status: 401, code: 'not_signed_in' });
});

test('a bearer token lasts a day', async () => {
  const { newcomer, skip } = await startShop();
  const client = await newcomer();
  await skip(23 * 3600_000);
  expect((await client.request('GET', '/me')).status).toBe(200);
  await skip(3600_000);
  expect((await client.request('GET', '/me')).status).toBe(401);
});

test("a customer reaches nothing of another's cart, orders, receipts or live events", async () => {
  const shop = await startShop();
  const [alice, eve] = [await shop.newcomer(), await shop.newcomer()];
  const [heard, overheard, staffHeard] = await Promise.all([alice, eve, shop.owner].map(listenTo));
  const id = await paidOrder(shop, alice);
  await alice.put(`/cart/items/${await shop.owner.addProduct()}`, { quantity: 1 });
  await alice.patch('/cart', { note: 'Private' });

  expect(await eve.get('/cart')).toMatchObject({ lines: [], choices: { note: null } });
  expect((await eve.get('/orders')).items).toEqual([]);
  for (const part of ['', '/receipt.pdf', '/documents', '/documents/R-000001', '/goods']) {
    const answers = await Promise.all([alice, eve].map((client) => client.request('GET', `/orders/${id}${part}`)));
    expect(
      answers.map(({ status }) => status),
      part,
    ).toEqual([200, 404]);
  }
  await expect(eve.post(`/orders/${id}/steps`, { step: 'cancel' })).rejects.toMatchObject({ status: 404 });
  await expect(eve.put(`/orders/${id}/method`, { method: 'stripe' })).rejects.toMatchObject({ status: 404 });

  // Everyone hears this last event, so by then they have heard all that they will.
  await shop.owner.patch('/staff/settings', { name: 'Mugs' });
  for (const events of [heard, overheard, staffHeard])
    await expect.poll(() => events).toContainEqual({ topic: 'shop' });
  for (const events of [heard, staffHeard]) expect(events).toContainEqual({ topic: 'order', id });
  expect(new Set(overheard.map(({ topic }) => topic))).toEqual(new Set(['ready', 'catalog', 'shop']));
});

test('a signed link fetches one file, with the rights of its maker, for five minutes', async () => {
  const shop = await startShop();
  const [alice, eve] = [await shop.newcomer(), await shop.newcomer()];
  const [id, other] = [await paidOrder(shop, alice), await paidOrder(shop, alice)];
  const path = `/api/orders/${id}/receipt.pdf`;
  const { url } = await alice.post('/links', { path });
  const status = async (url) => (await fetch(url)).status;

  expect((await fetch(url)).headers.get('Content-Disposition')).toMatch(/^attachment; filename="?R-000001\.pdf/);
  const altered = [url.replace(id, other), url.replace('/receipt.pdf', ''), url.replace('until=', 'until=9')];
  expect(await Promise.all([...altered, shop.origin + path].map(status))).toEqual([401, 401, 401, 401]);
  expect(await status((await eve.post('/links', { path })).url)).toBe(404);
  await expect(alice.post('/links', { path: '/api/cart' })).rejects.toMatchObject({ status: 400 });
  await shop.skip(4 * 60_000);
  expect(await status(url)).toBe(200);
  await shop.skip(60_000);
  expect(await status(url)).toBe(401);
});
