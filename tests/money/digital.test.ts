import { expect, test } from 'vitest';
import { minutes } from '../support/durations.ts';
import { mugShop } from './support.ts';

async function keyShop(options = {}) {
  const world = await mugShop(options);
  const { owner, alice } = world;
  const game = await owner.addProduct({ title: 'Game', digital: { type: 'key', stars: 50 } });
  await owner.post(`/staff/variants/${game}/keys`, { keys: ['KEY-ONE', 'KEY-TWO'] });
  async function boughtForStars(variant = game, buyer = alice) {
    const { id, paymentUrl } = await buyer.order(variant, { method: 'stars' });
    await buyer.person.payInvoice(paymentUrl);
    await buyer.waitFor(id, { status: 'done', paid: true });
    return id;
  }
  return {
    ...world,
    game,
    boughtForStars,
    goods: async (id, buyer = alice) => (await buyer.get(`/orders/${id}/goods`)).items,
  };
}

test('digital goods are sold only for Stars, and a mixed cart becomes two orders', async () => {
  const { alice, mug, game } = await keyShop({ settings: { cash: true } });
  await alice.put(`/cart/items/${game}`, { quantity: 1 });
  const cart = await alice.put(`/cart/items/${mug}`, { quantity: 1 });
  expect(cart).toMatchObject({
    total: 1000,
    currency: 'USD',
    digital: { total: 50, currency: 'XTR', methods: [{ method: 'stars' }] },
  });
  for (const method of ['stripe', 'cash']) {
    await expect(alice.order(game, { method, type: 'digital' })).rejects.toMatchObject({ code: 'stars_only' });
  }
  await expect(alice.order(mug, { method: 'stars', type: 'pickup' })).rejects.toMatchObject({
    code: 'method_unavailable',
  });
  expect(await alice.order(mug)).toMatchObject({ total: 1000, lines: [{ title: 'Mug' }] });
  expect(await alice.order(game, { method: 'stars' })).toMatchObject({
    total: 50,
    currency: 'XTR',
    lines: [{ title: 'Game' }],
  });
  expect(await alice.get('/cart')).toMatchObject({ lines: [], digital: null });
});

test('a key is held before payment, goes back if unpaid, and never once it was shown', async () => {
  const { alice, owner, newcomer, game, stock, boughtForStars, goods, refund, skip, telegram } = await keyShop();
  const unpaid = await alice.order(game, { method: 'stars', quantity: 2 });
  const bob = await newcomer();
  expect(await goods(unpaid.id)).toEqual([]);
  await expect(bob.order(game, { method: 'stars' })).rejects.toMatchObject({ code: 'sold_out' });
  await skip(minutes(31));
  await alice.waitFor(unpaid.id, { status: 'expired' });

  const id = await boughtForStars();
  const [{ keys }] = await goods(id);
  expect([keys, await goods(id)]).toMatchObject([[expect.stringMatching(/^KEY-/)], [{ keys }]]);
  await alice.person.sees(keys[0]);
  await expect(goods(id, owner)).rejects.toMatchObject({ status: 404 });
  await expect(refund(id, { amount: 10 })).rejects.toMatchObject({ code: 'refund_whole_only' });
  await refund(id, { all: true }, { restock: true });
  await expect.poll(() => telegram.ledger().refunds).toHaveLength(1);
  expect([await stock(game), await goods(id)]).toEqual([{ stock: 1, held: 0 }, []]);
  expect(await owner.post(`/staff/variants/${game}/keys`, { keys })).toEqual({ added: 0 });
  expect((await goods(await boughtForStars(game, bob), bob))[0].keys).not.toEqual(keys);
});

test('a file and a link are delivered after payment, and only to their buyer', async () => {
  const { alice, owner, newcomer, boughtForStars, goods } = await keyShop();
  const bytes = new TextEncoder().encode('chapter one');
  const { file } = await owner.post('/staff/uploads/file', bytes);
  const book = await owner.addProduct({
    title: 'Book',
    digital: { type: 'file', stars: 5, file, fileName: 'книга "1".txt' },
  });
  const course = await owner.addProduct({
    title: 'Course',
    digital: { type: 'link', stars: 7, url: 'https://school.example/secret' },
  });
  expect(JSON.stringify(await alice.get('/products'))).not.toMatch(/secret|vault:/);
  await alice.put(`/cart/items/${book}`, { quantity: 1 });
  const id = await boughtForStars(course);
  expect(await goods(id)).toMatchObject([{ fileName: 'книга "1".txt' }, { link: 'https://school.example/secret' }]);
  expect(await alice.bytes(`/orders/${id}/goods/${book}`)).toEqual(bytes);
  expect((await (await newcomer()).request('GET', `/orders/${id}/goods/${book}`)).status).toBe(404);
  await alice.person.sees('school.example/secret');
});

test('Stars paid twice are refunded by themselves', async () => {
  const { telegram, boughtForStars, ledger, goods, quiet } = await keyShop();
  telegram.faults.payTwice = true;
  const id = await boughtForStars();
  await expect.poll(() => ledger(id)).toMatchObject({ refundable: 50, refunds: [{ amount: 50, status: 'succeeded' }] });
  await quiet();
  expect([
    telegram.ledger().refunds.length,
    (await ledger(id)).refunds.length,
    (await goods(id))[0].keys.length,
  ]).toEqual([1, 1, 1]);
});

test('a Stars payment whose update is lost is found in the ledger', async () => {
  const { alice, game, telegram, skip } = await keyShop();
  telegram.faults.losePaymentUpdates = true;
  const { id, paymentUrl } = await alice.order(game, { method: 'stars' });
  await alice.person.payInvoice(paymentUrl);
  await skip(minutes(31));
  expect(await alice.waitFor(id, { paid: true })).toMatchObject({ status: 'done', refunded: 0 });
});

test("an app store's chargeback reaches the order as a refund", async () => {
  const { alice, telegram, boughtForStars, documents } = await keyShop();
  const id = await boughtForStars();
  telegram.chargeback();
  await alice.waitFor(id, { refunded: 50 });
  await expect
    .poll(() => documents(id))
    .toEqual([
      ['R-000001', 50],
      ['C-000001', 50],
    ]);
});

test('a pre-checkout query is answered while the queue of updates is stuck', async () => {
  const { sql, boughtForStars } = await keyShop({ webhooks: false });
  await sql.begin(async (stuck) => {
    await stuck`lock table updates`;
    expect(await boughtForStars()).toEqual(expect.any(String));
  });
});

test("ordering a mixed cart's digital half first leaves the note for the physical half", async () => {
  const { alice, owner, mug } = await mugShop();
  const guide = await owner.addProduct({ digital: { type: 'link', stars: 5, url: 'https://shop.example/guide' } });
  await alice.put(`/cart/items/${mug}`, { quantity: 1 });
  await alice.patch('/cart', { note: 'No nuts' });
  await alice.order(guide, { method: 'stars' });
  expect(await alice.order(mug)).toMatchObject({ note: 'No nuts' });
});
