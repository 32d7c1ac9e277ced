import { expect, test } from 'vitest';
import { startShop } from '../support/shop.ts';
import { buttonsOf, checkOut, dataOf, textsOf } from './steps.ts';

const choices = (count, prefix) =>
  Array.from({ length: count }, (_, at) => ({ id: `${prefix}-${at}`, title: `${prefix} ${at}`, price: 50 }));

test('a long list is paged in one message', async () => {
  const { people, owner } = await startShop();
  const { alice } = people;
  for (let number = 1; number <= 17; number++) await owner.addProduct({ title: `Mug ${number}` });
  alice.say('/menu');
  const { message_id } = await alice.sees('Menu');
  for (const label of ['More', 'More', 'Back']) await alice.tap(label);
  const list = await alice.sees('Menu');
  expect([list.message_id, buttonsOf(list)[0]]).toEqual([message_id, 'Mug 9 · $10.00']);
});

test('extras keep to their least and most, and a long group has a picker of its own', async () => {
  const { people, owner } = await startShop();
  const { alice } = people;
  const extras = [
    { title: 'Base', min: 1, max: 1, choices: choices(2, 'Base') },
    { title: 'Toppings', min: 0, max: 2, choices: choices(30, 'Top') },
  ];
  await owner.addProduct({ title: 'Pizza', extras });
  alice.say('/start p1');
  expect((await alice.tap('Add to cart')).text).toBe('Choose first: Base');
  for (const label of ['Base 0', 'Base 1', 'Toppings', 'Top 1 ', 'Top 2 ', '›', 'Top 29', 'Done'])
    await alice.tap(label);
  await alice.tap('Add to cart · $11.50');
  await alice.tap('Cart');
  expect((await alice.sees('Your cart')).text).toContain('Base 1, Top 2, Top 29');
});

test('a product has no more extras than the chat can pick from', async () => {
  const { people, owner } = await startShop();
  const groups = (size) =>
    Array.from({ length: 10 }, (_, at) => ({ title: `Group ${at}`, min: 0, max: 2, choices: choices(size, `G${at}`) }));
  await expect(owner.addProduct({ extras: groups(21) })).rejects.toThrow('at most 200');
  await owner.addProduct({ extras: groups(20) });
  people.alice.say('/start p1');
  for (const label of ['Group 9', 'G9 1 ', 'Done', 'Add to cart · $10.50', 'Cart']) await people.alice.tap(label);
  expect((await people.alice.sees('Your cart')).text).toContain('G9 1');
});

test('what is sold out says so, and no more than is left can be added', async () => {
  const { people, owner } = await startShop();
  const { alice } = people;
  await owner.addProduct({ title: 'Gone', stock: 0 });
  await owner.addProduct({ title: 'Last', stock: 1 });
  alice.say('/menu');
  await alice.tap('Gone · Sold out');
  expect(buttonsOf(await alice.sees('Sold out')).join()).not.toContain('Add');
  for (const label of ['Back', 'Last', 'Add to cart']) await alice.tap(label);
  expect((await alice.tap('+')).text).toBe('Last: only 1 left.');
});

test('a picture is uploaded once', async () => {
  const { alice, boris } = (await startShop({ cafe: true })).people;
  const photos = [];
  for (const person of [alice, boris]) {
    person.say('/start p1');
    photos.push((await person.sees('Flat white')).photo.at(-1).file_id);
  }
  expect(photos[1]).toBe(photos[0]);
});

test('there is one live cart, which shows changes made in the Mini App, and a repeated tap adds nothing', async () => {
  const { people, owner, as } = await startShop();
  const { alice } = people;
  const mug = await owner.addProduct();
  alice.say('/cart');
  const { message_id } = await alice.sees('Your cart is empty');
  await (await as(alice)).put(`/cart/items/${mug}`, { quantity: 2 });
  const cart = await alice.sees('2 × Mug');
  expect(cart.message_id).toBe(message_id);
  for (const _ of [1, 2]) await alice.sendCallback(cart, dataOf(cart, '+'));
  alice.say('/cart');
  await expect.poll(() => alice.messages().map(({ text }) => text)).toEqual(['/cart', '/cart', expect.any(String)]);
  expect(alice.messages().at(-1).text).toContain('3 × Mug');
});

test("an owner's text that overruns Telegram's limits is cut or split between graphemes", async () => {
  const family = '👩‍👩‍👧‍👦';
  const terms = family.repeat(1000);
  const { people, owner } = await startShop({ cafe: true, settings: { terms, name: 'Ш'.repeat(40) } });
  const { alice } = people;
  const category = 'Ж'.repeat(40);
  const [picture] = (await owner.get('/products/1')).pictures;
  await owner.addProduct({
    title: 'Long',
    category,
    description: family.repeat(140),
    pictures: [`picture:${picture}`],
  });
  alice.say('/menu');
  for (const label of [category, 'Long']) await alice.tap(label);
  expect((await alice.sees(family)).caption).toMatch(new RegExp(`\\n(${family})+…$`));
  for (const label of ['Add to cart', 'Cart', 'Checkout', 'Card in Telegram']) await alice.tap(label);
  expect(await alice.payInvoice((await alice.tap('Pay $10.00')).url)).toMatchObject({ status: 'paid' });

  const { boris } = people;
  boris.say('/terms');
  await expect.poll(() => textsOf(boris, /👩/).join('').replace('Условия продажи\n\n', '')).toBe(terms);
  for (const piece of textsOf(boris, /👩/)) expect(piece.endsWith(family)).toBe(true);
});

test('names that look like markup or placeholders are shown as typed', async () => {
  const { people, owner, telegram } = await startShop({ settings: { cash: true, name: '<i>{{name}} $t(back)' } });
  const name = 'a <b & c_d';
  await owner.addProduct({ title: `${name} mug` });
  const buyer = telegram.user({ id: 7_300_000_001, first_name: name, language_code: 'en' });
  buyer.say('/start');
  await buyer.sees('Welcome to <i>{{name}} $t(back)!');
  await checkOut(buyer, 'mug');
  await buyer.tap('Cash');
  expect((await people.owner.sees('New order')).text).toContain(`👤 ${name}\n\n1 × ${name} mug`);
});

test('an unknown button or command gets an answer, and payment support names the shop', async () => {
  const { alice } = (await startShop({ cafe: true })).people;
  alice.say('/constructor');
  const help = await alice.sees('How this works');
  for (const data of ['constructor', 'see:x', 'put:1:1::-1'])
    expect((await alice.sendCallback(help, data)).text).toContain('no longer works');
  expect((await alice.sendCallback(help, 'see:999:0::0:0')).text).toContain('could not be found');
  alice.say('/paysupport');
  await alice.sees(/hello@cafe\.example.*Telegram support does not handle/s);
});
