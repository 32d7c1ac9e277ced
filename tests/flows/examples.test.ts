import { expect, test } from 'vitest';
import { buttonsOf, dataOf, textsOf } from '../chat/steps.ts';
import { hours } from '../support/durations.ts';
import { example, flowShop } from './support.ts';

test('a cart is recalled once, three hours after its last change, in the customer’s language', async () => {
  const { owner, newcomer, install, skip, runs } = await flowShop();
  await install(example('cart-reminder'));
  const [mug, cup] = [await owner.addProduct({ title: 'Mug <b>{0}' }), await owner.addProduct({ title: 'Cup' })];
  const [idle, buyer, quiet] = [
    await newcomer(undefined, { first_name: 'Ира', language_code: 'ru' }),
    await newcomer(),
    await newcomer(),
  ];
  await idle.put(`/cart/items/${mug}`, { quantity: 1 });
  await buyer.order(mug, { method: 'cash' });
  await quiet.put('/me/subscription', { subscribed: false });
  await quiet.put(`/cart/items/${mug}`, { quantity: 1 });
  await skip(hours(2));
  await idle.put(`/cart/items/${cup}`, { quantity: 1 });
  await skip(hours(2));
  expect((await runs('cart-reminder')).filter((run) => run !== 'done')).toEqual(['pause']);
  await skip(hours(1));
  await idle.person.sees('Ира, в корзине вас ждёт: Mug <b>{0} и не только.');

  await idle.put(`/cart/items/${cup}`, { quantity: 2 });
  await skip(hours(3));
  expect(new Set(await runs('cart-reminder'))).toEqual(new Set(['done']));
  expect([idle, buyer, quiet].map(({ person }) => textsOf(person, /вас ждёт|still waiting/).length)).toEqual([1, 0, 0]);
  await idle.person.tap('Корзина');
  await idle.person.sees('Cup');
});

test('a delivery is rated, and a complaint reaches managers without entering the journal', async () => {
  const settings = { zones: [{ id: 'town', name: 'Town', fee: 0, minimum: 0, freeFrom: null }] };
  const { owner, people, newcomer, install, skip, runs, sql } = await flowShop({ settings });
  await install(example('rating'));
  const mug = await owner.addProduct();
  const buyer = await newcomer(undefined, { first_name: 'Nora' });
  await buyer.patch('/cart', { fulfilment: 'delivery', zone: 'town', address: '1 Main St', phone: '+15550100' });
  for (const type of ['delivery', 'pickup', 'delivery']) {
    await buyer.patch('/cart', { fulfilment: type });
    const { id } = await owner.sell(buyer, mug, { type });
    await owner.post(`/orders/${id}/steps`, { step: 'done' });
  }
  await skip(hours(1));
  const asked = await buyer.person.sees('How was order #1?');
  await buyer.person.sees('How was order #3?');
  expect(buttonsOf(asked)).toEqual(['1 ★', '2 ★', '3 ★', '4 ★', '5 ★']);
  await buyer.person.sendCallback(asked, dataOf(asked, '2 ★'));
  await buyer.person.sees('What went wrong?');
  buyer.person.say('It came cold');
  await people.owner.sees('Nora gave order #1 2 ★: It came cold');
  await buyer.person.sees('Thank you for telling us.');
  expect((await buyer.person.sendCallback(asked, dataOf(asked, '5 ★'))).text).toBe('This question is closed.');

  await skip(hours(72));
  expect(await runs('rating')).toEqual(['done', 'done', 'done']);
  expect(textsOf(people.owner, /gave order/)).toHaveLength(1);
  const stored = await sql`select entry::text as row from journal union all select m::text from flow_messages m`;
  expect(stored.filter(({ row }) => /came cold|Nora/.test(row))).toEqual([]);
});

test('a manager prices a quote, and the customer pays it as an order with a receipt', async () => {
  const { owner, people, newcomer, install, stripe, runs } = await flowShop({
    settings: { taxRate: 100_000, taxIncluded: false },
  });
  await install(example('quote'));
  const [buyer, other] = [await newcomer(undefined, { first_name: 'Nora' }), await newcomer()];
  const mug = await owner.addProduct();
  await buyer.put(`/cart/items/${mug}`, { quantity: 1 });
  buyer.person.say('/quote');
  await buyer.person.sees('What would you like');
  buyer.person.say('A cake for twelve');
  await people.owner.sees('Nora asks for a quote:\n\nA cake for twelve');
  await people.owner.tap('Name a price');
  const asked = await people.owner.sees('What is the price for Nora?');
  people.owner.say('a lot', asked);
  await people.owner.sees('That answer does not fit. Type an amount in USD. At least $0.01.');
  people.owner.say('45,50');
  await people.owner.sees('Nora has been offered it for $50.05.');

  const offer = await buyer.person.sees('An offer for you');
  const tap = dataOf(offer, '💳');
  await expect(other.post(`/offers/${tap.split(':')[1]}/order`, { method: 'cash' })).rejects.toMatchObject({
    status: 404,
  });
  for (const _ of [1, 2]) await buyer.person.sendCallback(offer, tap);
  const { items } = await buyer.get('/orders');
  expect(items).toMatchObject([{ total: 5005, tax: 455, lines: [{ title: 'Custom order' }] }]);
  const { id, paymentUrl } = await buyer.waitFor(items[0].id, { preparingPayment: false });
  await stripe.pay(paymentUrl);
  await buyer.waitFor(id, { paid: true, note: 'A cake for twelve' });
  await expect.poll(() => buyer.person.messages().some(({ document }) => document)).toBe(true);
  expect((await buyer.get('/cart')).total).toBe(1100);
  expect((await buyer.post(`/orders/${id}/again`)).skipped).toMatchObject([{ code: 'offer_closed' }]);
  expect(await runs('quote')).toEqual(['done']);
  await owner.post(`/staff/orders/${id}/refunds`, { what: { amount: 5005 }, restock: true });
  await buyer.waitFor(id, { status: 'cancelled' });
});

test('a quote that nobody prices is declined, and an offer outlives an unpaid order but not its week', async () => {
  const { people, newcomer, install, skip, as } = await flowShop();
  await install(example('quote'));
  const buyer = await newcomer();
  async function request(wish) {
    const before = textsOf(buyer.person, /What would you like/).length;
    buyer.person.say('/quote');
    await expect.poll(() => textsOf(buyer.person, /What would you like/).length).toBe(before + 1);
    buyer.person.say(wish);
    await people.owner.sees(wish);
  }
  await request('A pony');
  await skip(hours(48));
  await buyer.person.sees('we cannot take this order');

  await request('A pie');
  await people.owner.tap('Name a price');
  await people.owner.sees('What is the price');
  await people.owner.tap('Answer');
  people.owner.say('9');
  const offer = await buyer.person.sees('An offer for you');
  const take = () => buyer.person.sendCallback(offer, dataOf(offer, 'Cash'));
  const client = await as(buyer.person);
  const cancel = async () =>
    client.post(`/orders/${(await client.get('/orders')).items[0].id}/steps`, { step: 'cancel' });
  for (const step of [take, cancel, take, cancel]) await step();
  expect((await client.get('/orders')).items).toHaveLength(2);
  await skip(hours(7 * 24));
  expect((await take()).text).toBe('This offer is no longer open.');
});
