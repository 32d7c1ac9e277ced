import { expect, test } from 'vitest';
import { minutes } from '../support/durations.ts';
import { pdfText } from '../support/pdf.ts';
import { mugShop } from './support.ts';

const orderAt = (buyer, at, method = 'cash') =>
  buyer.post('/orders', { method, fulfilment: { type: 'pickup', at }, expectedTotal: 1000 });

test('the last place in a slot goes to one buyer, and is free again when their order is cancelled', async () => {
  const { alice, newcomer, mug } = await mugShop({ settings: { cash: true, slotCapacity: 1, prepMinutes: 20 } });
  const buyers = [alice, await newcomer()];
  const [, second, third] = (await alice.get('/schedule')).slots;
  for (const buyer of buyers) await buyer.put(`/cart/items/${mug}`, { quantity: 1 });
  const results = await Promise.allSettled(buyers.map((buyer) => orderAt(buyer, third)));
  expect(results.map(({ reason }) => reason?.code).sort()).toEqual(['slot_unavailable', undefined]);
  const won = results.findIndex(({ value }) => value);
  expect((await alice.get('/schedule')).slots).not.toContain(third);
  expect(await buyers[1 - won].patch('/cart', { slot: second })).toMatchObject({ pickupAt: second });
  expect(await buyers[won].post(`/orders/${results[won].value.id}/steps`, { step: 'cancel' })).toMatchObject({
    fulfilment: { at: third },
  });
  expect((await alice.get('/schedule')).slots).toContain(third);
});

test('staff are reminded of an order, which is cancelled and refunded if nobody accepts it by its time', async () => {
  const { alice, owner, bought, skip, stripe, stock, quiet } = await mugShop({ settings: { prepMinutes: 20 } });
  const [ignored, accepted] = [await bought(), await bought()];
  await owner.post(`/orders/${accepted.id}/steps`, { step: 'accept' });
  await quiet();
  const before = owner.person.messages().at(-1).message_id;
  await skip(minutes(4));
  await quiet();
  expect(owner.person.messages().filter(({ message_id }) => message_id > before)).toMatchObject([
    { text: expect.stringContaining(`#${ignored.number}`) },
  ]);
  await skip(minutes(32));
  await alice.waitFor(ignored.id, { status: 'cancelled', ending: 'unaccepted', refunded: 1000 });
  await expect.poll(() => stripe.ledger().refunds).toMatchObject([{ amount: 1000 }]);
  expect([await alice.get(`/orders/${accepted.id}`), await stock()]).toMatchObject([
    { status: 'preparing' },
    { stock: 4, held: 0 },
  ]);
});

test('an order with no pickup time waits for staff however long they take', async () => {
  const { alice, bought, skip } = await mugShop();
  const { id } = await bought();
  for (const wait of [5, 10, 600]) await skip(minutes(wait));
  expect(await alice.get(`/orders/${id}`)).toMatchObject({ status: 'confirmed', refunded: 0 });
});

test('a paused shop takes no orders, but staff can still ring up a sale', async () => {
  const { alice, newcomer, mug, stock } = await mugShop();
  const staff = await newcomer('staff');
  await staff.put('/staff/pause', { paused: true });
  await expect(alice.order(mug)).rejects.toMatchObject({ code: 'shop_paused' });
  const items = [{ variant: mug, quantity: 2, extras: [] }];
  const { total } = await staff.post('/staff/sales/quote', { items });
  await expect(alice.post('/staff/sales', { items, method: 'cash', expectedTotal: total })).rejects.toMatchObject({
    status: 403,
  });
  const { id } = await staff.post('/staff/sales', { items, method: 'cash', expectedTotal: total });
  expect(await staff.get(`/orders/${id}`)).toMatchObject({ status: 'done', paid: true, total: 2000, name: null });
  expect([await stock(), (await staff.get('/orders')).items]).toEqual([{ stock: 3, held: 0 }, []]);
  expect(pdfText(await staff.bytes(`/orders/${id}/receipt.pdf`))).toMatch(/At the counter.*Total \$20\.00/);
});

test('a counter sale refuses digital goods rather than leave them out', async () => {
  const { owner, mug } = await mugShop();
  const guide = await owner.addProduct({ digital: { type: 'link', stars: 50, url: 'https://shop.example/guide' } });
  const items = [mug, guide].map((variant) => ({ variant, quantity: 1, extras: [] }));
  await expect(owner.post('/staff/sales', { items, method: 'cash', expectedTotal: 1000 })).rejects.toMatchObject({
    code: 'stars_only',
  });
});

test('a postcode finds its zone, and one outside the zones is refused before payment', async () => {
  const zone = (id, fee, postcodes) => ({ id, name: id, fee, minimum: 0, freeFrom: null, postcodes });
  const { alice, owner, mug } = await mugShop({
    settings: { zones: [zone('city', 500, ['SW']), zone('near', 100, ['SW1 A'])] },
  });
  await alice.put(`/cart/items/${mug}`, { quantity: 1 });
  const cart = await alice.patch('/cart', {
    fulfilment: 'delivery',
    zone: 'near',
    address: 'Elm Road',
    phone: '0123456789',
  });
  expect(cart.problem.code).toBe('postcode_required');
  await expect(alice.patch('/cart', { postcode: 'N1 9GU' })).rejects.toMatchObject({ code: 'outside_zones' });
  expect(await alice.patch('/cart', { postcode: 'sw9 8he' })).toMatchObject({ total: 1500, problem: null });
  expect(await alice.patch('/cart', { postcode: 'sw1a 1aa' })).toMatchObject({ total: 1100 });
  await owner.patch('/staff/settings', { zones: [zone('north', 100, ['N'])] });
  await expect(alice.order(mug, { type: 'delivery' })).rejects.toMatchObject({ code: 'postcode_required' });
});

test('ordering again fills the cart with what is still to be had, and staff find orders by number, name or item', async () => {
  const { alice, owner, bought } = await mugShop({ stock: 1 });
  const plate = await owner.addProduct({ title: 'Plate' });
  await alice.put(`/cart/items/${plate}`, { quantity: 2 });
  const { id, number } = await bought();
  expect(await alice.post(`/orders/${id}/again`)).toEqual({
    skipped: [{ code: 'sold_out', title: 'Mug is sold out.' }],
  });
  expect((await alice.get('/cart')).lines).toMatchObject([{ title: 'Plate', quantity: 2 }]);
  const find = async (q) => (await owner.get(`/staff/orders?${new URLSearchParams({ q })}`)).items.length;
  expect(await Promise.all([`#${number}`, 'GUEST plate', 'spoon'].map(find))).toEqual([1, 1, 0]);
});

test('an order whose dispute is still open is not refunded for being unaccepted, even once staff dismiss it', async () => {
  const { alice, owner, bought, skip, stripe, attention, ledger } = await mugShop({ settings: { prepMinutes: 20 } });
  const { id, intent } = await bought();
  stripe.dispute(intent);
  await expect.poll(attention).toMatchObject([{ kind: 'dispute' }]);
  await owner.post(`/staff/attention/${(await attention())[0].id}/dismiss`);
  await skip(minutes(60));
  expect([await alice.get(`/orders/${id}`), await ledger(id)]).toMatchObject([
    { status: 'confirmed' },
    { refunds: [] },
  ]);
});

test('a transfer that clears long after its pickup time waits for staff', async () => {
  const { alice, owner, mug, skip } = await mugShop({ settings: { prepMinutes: 20, transfer: 'Account 1' } });
  const { id } = await alice.order(mug, { method: 'transfer' });
  await skip(minutes(180));
  await owner.post(`/staff/orders/${id}/charges`, { method: 'transfer' });
  for (const wait of [5, 60]) await skip(minutes(wait));
  expect(await alice.get(`/orders/${id}`)).toMatchObject({ status: 'confirmed', paid: true, refunded: 0 });
});

test('a customer whose paid order the shop never took can use its coupon again', async () => {
  const { alice, owner, bought, skip } = await mugShop({ settings: { prepMinutes: 20 } });
  await owner.put('/staff/coupons/FIRST', {
    discount: { percent: 10 },
    startsAt: null,
    endsAt: null,
    limit: null,
    limitPerCustomer: 1,
  });
  await alice.patch('/cart', { coupon: 'FIRST' });
  const { id } = await bought();
  await skip(minutes(40));
  await alice.waitFor(id, { ending: 'unaccepted' });
  expect((await alice.patch('/cart', { coupon: 'FIRST' })).choices.coupon).toBe('FIRST');
});
