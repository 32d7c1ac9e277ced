import { expect, test } from 'vitest';
import { buttonsOf, dataOf, textsOf } from '../chat/steps.ts';
import { startShop } from '../support/shop.ts';
import { edit, photo, sizes } from './support.ts';

const chatOnly = { webhooks: false, floodControl: false, settings: { cash: true } };

test('a manager adds products with a photo in the chat, and can put a mistake right', async () => {
  const { newcomer } = await startShop(chatOnly);
  const manager = await newcomer('manager');
  const { person } = manager;
  person.say('/products');
  await person.tap('Add a product');
  person.sendPhoto(await photo(), 'Bun <b>\nthree fifty');
  await person.sees('has to be the price');
  person.say('Bun <b>\n$3,50\nBakery\nStill warm.');
  await person.sees('Bun <b> is on sale');
  await person.tap('Add another');
  person.sendPhoto(await photo(), 'Tart\n4');
  expect((await person.sees('Tart · $4.00')).photo).toBeDefined();
  const pictures = [expect.any(String)];
  expect((await manager.get('/products')).items).toMatchObject([
    { title: 'Bun <b>', category: 'Bakery', description: 'Still warm.', pictures, variants: [{ price: 350 }] },
    { title: 'Tart', category: null, pictures },
  ]);
});

test('staff mark an item sold out and back on sale; a customer sees it, and has no such button', async () => {
  const { owner, newcomer, people } = await startShop(chatOnly);
  await owner.addProduct(sizes('S', 'L'));
  const { person: staff } = await newcomer('staff');
  const { alice } = people;
  const marked = async () => (await owner.get('/products/1')).variants.map(({ soldOut }) => soldOut);
  staff.say('/start p1');
  await staff.tap('Mark all variants sold out');
  const resume = dataOf(await staff.sees('Sold out'), 'Back on sale');

  alice.say('/start p1');
  const card = await alice.sees('Sold out');
  expect(buttonsOf(card).join()).not.toMatch(/on sale|Add to cart/);
  expect(await alice.sendCallback(card, resume)).toMatchObject({ alert: true });
  expect(await marked()).toEqual([true, true]);
  expect(new URL((await alice.tap('Share')).url).searchParams.get('url')).toMatch(/^https:\/\/t\.me\/\w+\?start=p1$/);

  staff.say('/products');
  expect(buttonsOf(await staff.sees('These are marked sold out'))).toEqual(['🚫 Mug', '📖 Menu']);
  await staff.tap('🚫 Mug');
  await staff.tap('Back on sale');
  expect(await marked()).toEqual([false, true]);
});

test('staff hear once each time that stock falls to the low mark', async () => {
  const { owner, newcomer } = await startShop(chatOnly);
  const mug = await owner.addProduct({ stock: 4 });
  const buyer = await newcomer();
  const buy = (quantity) => owner.sell(buyer, mug, { quantity });
  for (const quantity of [1, 1, 1]) await buy(quantity);
  await (await edit(owner)).restock(3);
  await buy(3);
  await owner.person.sees('has run out');
  expect(textsOf(owner.person, /📉/)).toEqual(['📉 Mug is running low: 2 left.', '📉 Mug has run out.']);
});
