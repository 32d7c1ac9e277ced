import { addDays, dayOf } from '@tillroll/shared';
import { expect, test } from 'vitest';
import { buttonsOf } from '../chat/steps.ts';
import { mugShop } from '../money/support.ts';
import { minutes } from '../support/durations.ts';
import { calls, fails, resultIn, says } from '../support/model.ts';
import { assistedShop, details } from './support.ts';

test('"two flat whites for 9:30" becomes an order, with each change confirmed from its real arguments', async () => {
  const { owner, buyer, model, now, businessData } = await assistedShop({ settings: { prepMinutes: 5 } });
  await owner.addProduct({ title: 'Flat white', price: 350 });
  const pickupAt = `${addDays(dayOf(now(), 'UTC'), 1)}T09:30`;
  model.script(
    calls('search_products', { words: 'flat white' }),
    (asked) => calls('set_cart_item', { variant: resultIn(asked).products[0].variants[0].variant, quantity: 2 }),
    calls('place_order', { method: 'cash', pickupAt }),
    (asked) => says(`It is ${resultIn(asked).status}. <b>See</b> you *then*`),
  );
  const before = await businessData();
  const { person } = buyer;
  person.say('two flat whites for 9:30');
  expect((await person.sees('Please confirm')).text).toContain('Item: 2 × Flat white');
  expect(await businessData()).toEqual(before);
  expect(model.requests[0].messages.at(-1)).toEqual({ role: 'user', content: 'two flat whites for 9:30' });

  await person.tap('Confirm');
  const { text } = await person.sees('Total:');
  for (const part of [/2 × Flat white/, /Payment: Cash/, /Total: \$7\.00/, /Pickup time: .*9:30/])
    expect(text).toMatch(part);
  expect((await buyer.get('/orders')).items).toEqual([]);
  await person.tap('Confirm');
  const answer = await person.sees('It is');
  expect(answer.text).toBe('🤖 AI assistant\nIt is done. <b>See</b> you *then*');
  expect(answer.entities).toEqual([{ type: 'bold', offset: 0, length: '🤖 AI assistant'.length }]);
  expect((await buyer.get('/orders')).items).toMatchObject([
    { status: 'confirmed', total: 700, fulfilment: { at: Date.parse(`${pickupAt}Z`) } },
  ]);
});

test('an order is refused if the cart no longer holds what the confirmation showed', async () => {
  const { owner, buyer, mug, ask, waitingFor } = await assistedShop();
  const jug = await owner.addProduct({ title: 'Jug' });
  await buyer.put(`/cart/items/${mug}`, { quantity: 1 });
  await ask(buyer, 'order it', calls('place_order', { method: 'cash' }), says('Sorry.'));
  await buyer.put(`/cart/items/${mug}`, { quantity: 0 });
  await buyer.put(`/cart/items/${jug}`, { quantity: 1 });
  const [{ hash }] = await waitingFor(buyer);
  await expect(buyer.post(`/approvals/${hash}`, { approve: true })).rejects.toMatchObject({ code: 'cart_changed' });
  expect((await buyer.get('/orders')).items).toEqual([]);
});

test('"where is my order" is answered from their own orders, and the next message has the last as context', async () => {
  const { buyer, mug, ask, bought, model } = await assistedShop();
  await bought();
  await buyer.patch('/cart', { fulfilment: 'delivery' });
  await buyer.order(mug, { method: 'cash', type: 'delivery' });
  await ask(buyer, 'where is my order', calls('list_my_orders'), says('It is confirmed.'));
  expect(resultIn(model.requests.at(-1)).orders).toMatchObject([{ number: 2, status: 'confirmed', total: '$10.00' }]);
  await ask(buyer, 'thanks', says('Welcome.'));
  const said = model.requests.at(-1).messages.map(({ content }) => content);
  expect(said.slice(1)).toEqual(['where is my order', 'It is confirmed.', 'thanks']);
});

test("staff mark croissants sold out, and an owner gets last week's report", async () => {
  const { owner, newcomer, model, now, ask, bought } = await assistedShop();
  await owner.addProduct({ title: 'Croissant' });
  const staff = await newcomer('staff');
  model.script(
    calls('search_products', { words: 'croissant' }),
    (asked) => calls('set_sold_out', { product: resultIn(asked).products[0].product, soldOut: true }),
    says('Marked.'),
  );
  staff.person.say('croissants are sold out');
  await staff.person.sees(/Croissant\nSold out: Yes/);
  await staff.person.tap('Confirm');
  await staff.person.sees('Marked.');
  expect((await staff.get('/products?q=croissant')).items[0].variants[0].soldOut).toBe(true);

  const [from, to] = [-7, -1].map((days) => addDays(dayOf(now(), 'UTC'), days));
  model.script(calls('send_report', { kind: 'sales', from, to, format: 'csv' }), says('On its way.'));
  owner.person.say("last week's report");
  await owner.person.sees(`From: ${from}`);
  await owner.person.tap('Confirm');
  await owner.person.sees('On its way.');
  await expect
    .poll(() => owner.person.messages().map(({ document }) => document?.file_name))
    .toContain(`sales-${from}_${to}.csv`);

  await bought();
  await ask(owner, 'and today?', calls('view_sales'), says('Ten dollars.'));
  expect(resultIn(model.requests.at(-1)).figures.map(({ value }) => value)).toContain('$10.00');
});

test("the assistant hands over the person's own words, once they agree", async () => {
  const { buyer, owner, model } = await assistedShop();
  model.script(calls('hand_over'));
  buyer.person.say('My mug came broken');
  await buyer.person.sees('Shall I pass your message on?');
  expect((await owner.get('/staff/support')).items).toEqual([]);
  await buyer.person.tap('Send this to the shop');
  await owner.person.sees('My mug came broken');
});

test('with the model down, a cap reached or no model at all, people have search and support', async () => {
  const { buyer, model, owner, logged } = await assistedShop();
  model.script(fails(503, '{"error":{"message":"You said mug"}}'));
  buyer.person.say('mug');
  expect(buttonsOf(await buyer.person.sees('cannot help'))).toEqual(['💬 Send this to the shop']);
  await buyer.person.sees('Found for “mug”');
  expect(logged.join()).not.toContain('You said');

  await owner.patch('/staff/settings', { modelRequestsEach: 1 });
  buyer.person.say('teapot');
  expect(buttonsOf(await buyer.person.sees('“teapot”'))).toContain('💬 Send this to the shop');
  expect(model.requests).toHaveLength(1);

  const { alice, sql } = await mugShop();
  alice.person.say('mug');
  await alice.person.sees('Found for “mug”');
  expect(await sql`select id from sessions where id like 'assistant:%'`).toEqual([]);
});

test('the daily caps hold when everybody asks at once, and start again the next day', async () => {
  const { buyer, alice, owner, model, shop, skip } = await assistedShop({
    settings: { modelRequests: 5, modelRequestsEach: 2 },
  });
  const rush = async (...clients) => {
    model.script(...Array(50).fill(says('Hello.')));
    await Promise.all(
      clients.flatMap((one) => Array.from({ length: 8 }, () => one.post('/me/assistant', { text: 'hi' }))),
    );
    await shop.runtime.settle();
    return model.requests.length;
  };
  expect(await rush(buyer)).toBe(2);
  expect(await rush(buyer, alice, owner)).toBe(5);
  await skip(minutes(24 * 60));
  model.script(says('Hello.'));
  buyer.person.say('hi again');
  await expect.poll(() => model.requests.length).toBe(6);
});

test('details that people type reach the model as placeholders, and come back whole', async () => {
  const { buyer, owner, ask, model, waitingFor, mug } = await assistedShop();
  const typed = `I am WILHELMINA (${buyer.person.id}) of quincewood terrace, ring 07700 900-123 on 2027-03-28`;
  const turn = await ask(buyer, typed, calls('view_cart'), says('Hello [personal 1]!'));
  expect(model.requests[0].messages.at(-1).content).toBe(
    'I am [personal 1] [personal 2]) of [personal 3], ring [personal 4] on 2027-03-28',
  );
  expect(turn.answer).toBe('Hello WILHELMINA!');

  const placeholder = (asked) => asked.messages.at(-1).content.match(/\[.*\]/)[0];
  await ask(buyer, 'my new number is +44 20 7946 0958', (asked) =>
    calls('set_checkout', { phone: placeholder(asked) }),
  );
  expect((await waitingFor(buyer))[0].lines).toContainEqual({ label: 'Phone', value: '+44 20 7946 0958' });

  await buyer.patch('/cart', { fulfilment: 'delivery' });
  await buyer.order(mug, { method: 'cash', type: 'delivery' });
  const search = (asked) => calls('list_all_orders', { words: placeholder(asked) });
  await ask(owner, 'what did Featherstone order?', search, calls('view_order', { number: 1 }), says(details.phone));
  expect(resultIn(model.requests.at(-2)).orders).toMatchObject([{ number: 1 }]);
});

test('what was said is only in the vault, and goes after an hour or with an erasure', async () => {
  const { buyer, alice, owner, ask, shop, sql, skip, idOf } = await assistedShop();
  const ids = await Promise.all([buyer, alice, owner].map(idOf));
  const held = async () =>
    JSON.stringify(await Promise.all(ids.map(async (id) => [...(await shop.vault.openAll(shop.db, id)).values()])));
  await ask(buyer, 'any quinces?', calls('search_products', { words: 'quinces' }), says('No quinces.'));
  await ask(owner, 'Wilhelmina wants quinces', says('Noted.'));
  await ask(alice, 'any medlars?', says('No medlars.'));
  expect(await held()).toContain('No quinces.');
  for (const table of ['journal', 'sessions', 'assistant_turns'])
    expect(JSON.stringify(await sql`select * from ${sql(table)}`)).not.toMatch(/quinces|medlars/);

  await buyer.post('/me/erasure');
  expect(await held()).not.toMatch(/quinces|Wilhelmina/);
  expect(await held()).toContain('No medlars.');
  await skip(minutes(61));
  expect(await held()).not.toContain('medlars');
  expect(await sql`select id from assistant_turns`).toEqual([]);
});
