import { expect, test } from 'vitest';
import { startShop } from '../support/shop.ts';

const menus = (person) => [person.commands()[0].description, person.menuButton().text];

test("the client's language is the first guess, even before the first message", async () => {
  const { boris } = (await startShop()).people;
  expect(boris.commands()[0].description).toBe('Открыть меню');
  boris.say('/start');
  await boris.sees('Добро пожаловать');
  expect(menus(boris)).toEqual(['Открыть меню', 'Магазин']);
});

test('a language chosen in the chat holds for the API, the menus and later notices, whatever the client says', async () => {
  const { people, owner, as } = await startShop({ settings: { cash: true } });
  const { alice } = people;
  alice.say('/language');
  await alice.tap('Русский');
  await alice.sees('по-русски');
  await expect.poll(() => menus(alice)).toEqual(['Открыть меню', 'Магазин']);
  const app = await as(alice);
  expect(await app.get('/me')).toMatchObject({ language: 'ru' });
  await app.order(await owner.addProduct(), { method: 'cash' });
  await alice.sees('Заказ № 1 подтверждён');
});

test('a language chosen in the Mini App rewords the live cart and the menus', async () => {
  const { people, as } = await startShop();
  const { boris } = people;
  boris.say('/cart');
  const { message_id } = await boris.sees('Корзина пуста');
  await (await as(boris)).patch('/me', { language: 'en' });
  expect((await boris.sees('Your cart is empty')).message_id).toBe(message_id);
  await expect.poll(() => menus(boris)).toEqual(['Browse the menu', 'Shop']);
});
