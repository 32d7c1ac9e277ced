import { expect, test } from 'vitest';
import { fillProducts, productOf } from '../../bench/large-shop/products.ts';
import { startShop } from '../support/shop.ts';
import { sizes, titles } from './support.ts';

const search = (client, q) => titles(client, `/products?q=${encodeURIComponent(q)}`);

test('search forgives case, accents and one typo, in any script', async () => {
  const { owner } = await startShop();
  const spellings = {
    'Crème Brûlée': ['creme brulee', 'BRÛLÉE crème', 'brule', 'burlee', 'brullee', 'vrulee'],
    Cappuccino: ['capp', 'capuccino', 'cappucino', 'cappcucino', 'appuccino', 'cappuccinno'],
    'Strawberry cheesecake': ['cake', 'strawbery cake'],
    Weißbier: ['weissbier'],
    "Baker's dozen": ['bakers', 'baker’s'],
    'Зелёный чай': ['зеленый', 'ЧАЙ', 'зилёный', 'зелный чай'],
    'قَهْوَة عربية': ['قهوه', 'عربيه', 'عرابية'],
    宇治抹茶拿铁: ['抹茶', '茶', '抹茶那铁'],
    アイスコーヒー: ['こーひー', 'ｺｰﾋｰ', 'アイスコヒー'],
    아이스아메리카노: ['아메리카노', '아매리카노'],
    'Model 1234': ['1234'],
  };
  for (const title of Object.keys(spellings)) await owner.addProduct({ title });
  for (const [title, typed] of Object.entries(spellings))
    for (const q of typed) expect(await search(owner, q), q).toEqual([title]);
  for (const q of ['1235', 'pizza', '%', "' | ! & :*", '\\', '.*', 'eelurb'])
    expect(await search(owner, q), q).toEqual([]);
});

test('the best matches come first, page after page, and hidden products only for staff', async () => {
  const { owner } = await startShop();
  await owner.addProduct({ title: 'Lotte biscuit' });
  await owner.addProduct({ title: 'Lattes to share' });
  await owner.addProduct({ title: 'Mug', ...sizes('Espresso', 'Latte') });
  await owner.addProduct({ title: 'Cortado', category: 'Latte' });
  await owner.addProduct({ title: 'Iced latte' });
  await owner.addProduct({ title: 'Latte' });
  await owner.addProduct({ title: 'Secret latte', hidden: true });
  const ranked = ['Latte', 'Iced latte', 'Mug', 'Cortado', 'Lattes to share', 'Lotte biscuit'];
  expect(await search(owner, 'latte')).toEqual(ranked);
  for (const limit of [1, 3]) {
    const seen = [];
    for (let cursor = ''; cursor !== null; ) {
      const { items, next } = await owner.get(`/products?q=latte&limit=${limit}&cursor=${cursor}`);
      seen.push(...items.map(({ title }) => title));
      cursor = next;
    }
    expect(seen).toEqual(ranked);
  }
  expect(await titles(owner, '/staff/products?q=late&show=hidden')).toEqual(['Secret latte']);
});

test('a match is found once and in its place, however many products lie before it', async () => {
  const { owner, shop } = await startShop();
  await fillProducts(shop.db, 0, 1500);
  const all = Array.from({ length: 1500 }, (_, number) => productOf(number).title);
  const pages = async (q) => {
    const seen = [];
    for (let cursor = ''; cursor !== null; ) {
      const { items, next } = await owner.get(`/products?q=${q}&limit=60&cursor=${cursor}`);
      seen.push(...items.map(({ title }) => title));
      cursor = next;
    }
    return seen;
  };
  for (const q of ['teapot', 'teap', 'taepot'])
    expect(await pages(q), q).toEqual(all.filter((title) => title.includes('teapot')));
  expect(await pages('1499')).toEqual([all[1499]]);
});

test('a typo is forgiven in a word that came by an edit, a new category name or a translation of one', async () => {
  const { owner } = await startShop();
  await owner.addProduct({ title: 'Scone', category: 'Buns' });
  await owner.post('/staff/categories/rename', { from: 'Buns', to: 'Pastries' });
  await owner.put('/staff/categories/titles', { name: 'Pastries', titles: { ru: 'Выпечка' } });
  for (const q of ['scoen', 'pastreis', 'выпичка']) expect(await search(owner, q), q).toEqual(['Scone']);
  expect(await search(owner, 'bunz')).toEqual([]);
});

test('categories keep their place and stay searchable when they are renamed, and can be joined', async () => {
  const { owner } = await startShop();
  for (const category of ['Tea', 'Coffee', 'Buns'])
    await owner.addProduct({ title: `No ${category.length}`, category });
  await owner.put('/staff/categories/order', { names: ['Buns', 'Coffee'] });
  await owner.post('/staff/categories/rename', { from: 'Buns', to: 'Выпечка' });
  expect((await owner.get('/categories')).items).toEqual(['Выпечка', 'Coffee', 'Tea']);
  expect([await search(owner, 'выпечка 4'), await search(owner, 'buns')]).toEqual([['No 4'], []]);
  await owner.post('/staff/categories/rename', { from: 'Tea', to: 'Coffee' });
  expect((await owner.get('/staff/categories')).items).toEqual([
    { name: 'Выпечка', products: 1, titles: {} },
    { name: 'Coffee', products: 2, titles: {} },
  ]);
});
