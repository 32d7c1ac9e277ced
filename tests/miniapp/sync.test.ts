import { expect, test } from 'vitest';
import { startShop } from '../support/shop.ts';
import { useMiniApp } from './steps.ts';

const open = useMiniApp();

/** Counts the loads of the Mini App's document from now on. */
async function countLoads({ page, shows }) {
  await shows('Espresso');
  const loads = [];
  page.on('request', (request) => request.isNavigationRequest() && loads.push(request.url()));
  return loads;
}

test('a language chosen in the Mini App reaches the command menu and the live cart message', async () => {
  const shop = await startShop({ cafe: true });
  const person = shop.people.alice;
  const alice = await open(shop, 'alice');
  const loads = await countLoads(alice);
  person.say('/cart');
  const { message_id } = await person.sees('Your cart is empty');

  await alice.click('Language');
  await alice.pick(/^Русский/);
  await alice.named('searchbox', 'Поиск').waitFor();
  expect((await person.sees('Корзина пуста')).message_id).toBe(message_id);
  await expect.poll(() => person.commands().map(({ description }) => description)).toContain('Корзина');
  expect(loads).toEqual([]);
});

test('a language chosen in the chat reaches the open Mini App and its main button', async () => {
  const shop = await startShop({ cafe: true });
  const boris = await open(shop, 'boris');
  const loads = await countLoads(boris);
  await boris.click('Добавить: Espresso');
  await boris.press('Minimise Mini App');
  await boris.say('/language');
  await boris.tap('English');
  await boris.press('Restore Mini App');
  await boris.mainButton('View cart · $2.40').waitFor();
  await expect.poll(() => shop.people.boris.commands().map(({ description }) => description)).toContain('Your cart');
  expect(loads).toEqual([]);
});

test('the chat and the Mini App fill one cart', async () => {
  const shop = await startShop({ cafe: true });
  const person = shop.people.alice;
  const alice = await open(shop, 'alice');
  const loads = await countLoads(alice);
  person.say('croissant');
  await person.tap('Croissant');
  await person.tap('Add to cart');
  await alice.mainButton('View cart · $2.80').waitFor();

  person.say('/cart');
  await person.sees('Your cart');
  await alice.click('Add Espresso');
  await person.sees(/Your cart.*Croissant.*Espresso/s);
  expect(loads).toEqual([]);
});

test('the cart answers at once while offline, and both sides catch up afterwards', async () => {
  const shop = await startShop({ cafe: true });
  const api = await shop.as(shop.people.alice);
  const alice = await open(shop, 'alice');
  await alice.shows('Espresso');
  await alice.page.context().setOffline(true);
  await alice.shows('Waiting for network');
  await alice.click('Add Espresso');
  await alice.click('One more: Espresso');
  await alice.mainButton('View cart · $4.80').waitFor();
  await shop.owner.addProduct({ title: 'Mug' });

  await alice.page.context().setOffline(false);
  await expect.poll(async () => (await api.get('/cart')).total).toBe(480);
  await alice.shows('Mug');
});
