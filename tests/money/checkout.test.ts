import { expect, test } from 'vitest';
import { minutes } from '../support/durations.ts';
import { pdfText } from '../support/pdf.ts';
import { mugShop } from './support.ts';

const coupon = (discount, more = {}) => ({
  discount,
  startsAt: null,
  endsAt: null,
  limit: null,
  limitPerCustomer: null,
  ...more,
});
const pickup = (expectedTotal, more = {}) => ({
  method: 'stripe',
  fulfilment: { type: 'pickup' },
  expectedTotal,
  ...more,
});
const codesOf = (results) => results.map(({ reason }) => reason?.code ?? 'ordered').sort();
const town = { id: 'town', name: 'Town', fee: 644, minimum: 2000, freeFrom: 5000 };

test('24.99 with 10.75% tax added and 6.44 untaxed delivery is 34.12 in order, charge and PDF', async () => {
  const { alice, bought, stripe } = await mugShop({
    price: 2499,
    settings: { taxRate: 107_500, taxIncluded: false, zones: [town] },
  });
  await alice.patch('/cart', {
    fulfilment: 'delivery',
    address: '5 Elm Road',
    phone: '+1 (555) 010-0100',
    company: 'Acme & Co',
    taxId: 'DE123',
  });
  const order = await bought({ type: 'delivery' });
  expect(order).toMatchObject({ tax: 269, total: 3412, fulfilment: { zone: 'Town', address: '5 Elm Road' } });
  expect(stripe.ledger().charges).toMatchObject([{ amount: 3412 }]);
  expect(pdfText(await alice.bytes(`/orders/${order.id}/receipt.pdf`))).toMatch(
    /Acme & Co.*DE123.*\$6\.44.*10\.75% on \$24\.99 \$2\.69.*Total \$34\.12/,
  );
});

test('delivery needs its minimum, an address and a phone, and is free above its threshold', async () => {
  const { alice, mug } = await mugShop({ settings: { zones: [town] } });
  const withMugs = (quantity) => alice.put(`/cart/items/${mug}`, { quantity });
  await alice.patch('/cart', { fulfilment: 'delivery' });
  expect((await withMugs(1)).problem).toEqual({
    code: 'below_minimum',
    title: 'Delivery to this area starts at $20.00.',
  });
  expect(await withMugs(2)).toMatchObject({ total: 2644, problem: { code: 'address_required' } });
  await expect(alice.order(mug, { quantity: 2, type: 'delivery' })).rejects.toMatchObject({ code: 'address_required' });
  await expect(alice.patch('/cart', { phone: 'call me' })).rejects.toMatchObject({ code: 'phone_invalid' });
  await alice.patch('/cart', { address: 'Elm Road', phone: '0123 456789' });
  expect(await withMugs(5)).toMatchObject({ total: 5000, delivery: { fee: 0 }, problem: null });
});

test('a coupon of 10 on 50 with tax included leaves 40', async () => {
  const { alice, owner, bought } = await mugShop({ price: 5000, settings: { taxRate: 100_000 } });
  await owner.put('/staff/coupons/TEN', coupon({ amount: 1000 }));
  await alice.patch('/cart', { coupon: ' ten ' });
  expect(await bought()).toMatchObject({ total: 4000, tax: 364, coupon: 'TEN' });
});

test('of two buyers with one single-use code, one gets it, and it is freed when their order ends', async () => {
  const { alice, owner, newcomer, mug } = await mugShop();
  await owner.put('/staff/coupons/ONCE', coupon({ percent: 50 }, { limit: 1 }));
  const buyers = [alice, await newcomer()];
  for (const buyer of buyers)
    await Promise.all([buyer.put(`/cart/items/${mug}`, { quantity: 1 }), buyer.patch('/cart', { coupon: 'ONCE' })]);
  const results = await Promise.allSettled(buyers.map((buyer) => buyer.post('/orders', pickup(500))));
  expect(codesOf(results)).toEqual(['coupon_used_up', 'ordered']);
  const won = results.findIndex(({ value }) => value);
  await buyers[won].post(`/orders/${results[won].value.id}/steps`, { step: 'cancel' });
  expect(await buyers[1 - won].order(mug)).toMatchObject({ total: 500 });
});

test('a coupon keeps to its dates and to its limit for each customer', async () => {
  const { alice, owner, bought, now, skip } = await mugShop();
  await owner.put(
    '/staff/coupons/SOON',
    coupon({ percent: 10 }, { startsAt: now() + minutes(5), endsAt: now() + minutes(10), limitPerCustomer: 1 }),
  );
  const use = () => alice.patch('/cart', { coupon: 'SOON' });
  await expect(use()).rejects.toMatchObject({ code: 'coupon_unknown' });
  await skip(minutes(6));
  await use();
  await bought();
  await expect(use()).rejects.toMatchObject({ code: 'coupon_used' });
  await skip(minutes(5));
  await expect(use()).rejects.toMatchObject({ code: 'coupon_expired' });
});

test('paid extras are priced by the server, within their minimum and maximum', async () => {
  const { alice, owner } = await mugShop();
  const choices = [
    { id: 'oat', title: 'Oat', price: 50 },
    { id: 'soy', title: 'Soy', price: 40 },
  ];
  const latte = await owner.addProduct({
    title: 'Latte',
    price: 400,
    extras: [{ title: 'Milk', min: 1, max: 1, choices }],
  });
  const add = (extras) => alice.put(`/cart/items/${latte}`, { quantity: 2, extras, unitPrice: 1 });
  for (const wrong of [[], ['oat', 'soy'], ['oat', 'oat'], ['gold']])
    await expect(add(wrong)).rejects.toMatchObject({ code: 'extras_do_not_fit' });
  await add(['oat']);
  expect(await add(['soy'])).toMatchObject({
    total: 1780,
    lines: [
      { detail: 'Oat', unitPrice: 450 },
      { detail: 'Soy', unitPrice: 440 },
    ],
  });
});

test('a changed price is shown before it is charged, and changes no earlier order or receipt', async () => {
  const { alice, owner, mug, bought, stock } = await mugShop();
  const { id, lines } = await bought();
  const receipt = await alice.bytes(`/orders/${id}/receipt.pdf`);
  await alice.put(`/cart/items/${mug}`, { quantity: 1 });
  const variant = {
    id: mug,
    values: [],
    sku: null,
    price: 1200,
    compareAt: null,
    oversell: false,
    picture: null,
    digital: null,
  };
  const product = {
    title: 'Beaker',
    description: '',
    category: null,
    hidden: false,
    options: [],
    pictures: [],
    taxRate: 50_000,
    extras: [],
  };
  await owner.put(`/staff/products/${lines[0].product}`, { ...product, variants: [variant] });
  await owner.patch('/staff/settings', { name: 'Renamed', timezone: 'Asia/Tokyo' });

  await expect(alice.post('/orders', pickup(1000))).rejects.toMatchObject({
    code: 'price_changed',
    amount: 1200,
    title: expect.stringContaining('$12.00'),
  });
  expect(await stock()).toEqual({ stock: 4, held: 0 });
  expect(await alice.get(`/orders/${id}`)).toMatchObject({ total: 1000, lines });
  expect(await alice.bytes(`/orders/${id}/receipt.pdf`)).toEqual(receipt);
});

test('a repeated Idempotency-Key gets the same order, and two taps without one order the cart once', async () => {
  const { alice, mug, stock } = await mugShop();
  await alice.put(`/cart/items/${mug}`, { quantity: 1 });
  const send = () => alice.post('/orders', pickup(1000), { 'Idempotency-Key': 'tap' });
  const [first, second] = await Promise.all([send(), send()]);
  expect([second, await send()]).toEqual([first, first]);
  await alice.put(`/cart/items/${mug}`, { quantity: 1 });
  expect(codesOf(await Promise.allSettled([1, 2].map(() => alice.post('/orders', pickup(1000)))))).toEqual([
    'cart_empty',
    'ordered',
  ]);
  expect(await stock()).toEqual({ stock: 5, held: 2 });
});

test('unpaid orders are capped in number and in units', async () => {
  const { alice, mug, bought } = await mugShop({ stock: 100, settings: { unpaidOrders: 2, unpaidUnits: 10 } });
  await bought({ quantity: 10 });
  await alice.order(mug, { quantity: 6 });
  await expect(alice.order(mug, { quantity: 5 })).rejects.toMatchObject({
    code: 'too_many_units',
    title: expect.stringMatching(/at most \d+ items/),
  });
  await alice.order(mug);
  await expect(alice.order(mug)).rejects.toMatchObject({ code: 'too_many_unpaid' });
});

test('of 500 buyers at once for 10 units, 10 are sold and the rest are told before they pay', async () => {
  const { as, telegram, mug, stripe, stock } = await mugShop({ stock: 10 });
  const buyers = await Promise.all(
    Array.from({ length: 500 }, (_, index) => as(telegram.user({ id: 8_000_000_000 + index, first_name: 'Fan' }))),
  );
  await Promise.all(buyers.map((buyer) => buyer.put(`/cart/items/${mug}`, { quantity: 1 })));
  const results = await Promise.allSettled(buyers.map((buyer) => buyer.post('/orders', pickup(1000))));
  expect(codesOf(results)).toEqual([...Array(10).fill('ordered'), ...Array(490).fill('sold_out')]);
  for (const [index, { value }] of results.entries()) {
    if (value) stripe.pay((await buyers[index].waitFor(value.id, { preparingPayment: false })).paymentUrl);
  }
  await expect.poll(() => stock()).toEqual({ stock: 0, held: 0 });
  expect([Object.keys(stripe.state.checkouts).length, stripe.ledger().charges.length]).toEqual([10, 10]);
}, 180_000);
