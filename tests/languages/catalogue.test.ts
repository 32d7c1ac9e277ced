import { expect, test } from 'vitest';
import { pdfText } from '../support/pdf.ts';
import { startShop } from '../support/shop.ts';

const variant = (size) => ({
  values: [size],
  sku: null,
  price: 300,
  compareAt: null,
  oversell: false,
  picture: null,
  digital: null,
});
const names = { Size: 'Размер', Large: 'Большой', Milk: 'Молоко', 'Oat = vegan': 'Овсяное' };
const coffee = {
  title: 'Coffee',
  description: 'Hot',
  category: 'Drinks',
  options: ['Size'],
  variants: [variant('Large'), variant('Small')],
  extras: [{ title: 'Milk', min: 0, max: 1, choices: [{ id: 'oat', title: 'Oat = vegan', price: 0 }] }],
  translations: { ru: { title: 'Кофе', description: 'Горячий', names } },
};

async function openCafe() {
  const shop = await startShop({ settings: { cash: true } });
  const large = await shop.owner.addProduct(coffee);
  await shop.owner.put('/staff/categories/titles', { name: 'Drinks', titles: { ru: 'Напитки' } });
  const boris = await shop.as(shop.people.boris);
  const found = async (q) => (await boris.get(`/products?q=${q}`)).items.map(({ title }) => title);
  return { ...shop, large, boris, found };
}

async function preview(owner, file) {
  const { id } = await owner.post('/staff/uploads/catalog', new Uint8Array(Buffer.from(file)));
  const path = `/staff/imports/${id}`;
  await expect.poll(() => owner.get(path)).toMatchObject({ status: 'previewed' });
  const { hash, summary } = await owner.get(path);
  return {
    summary,
    problems: async () => (await owner.get(`${path}/problems`)).items,
    apply: () => owner.post(`${path}/apply`, { hash }),
  };
}

test('each person reads and searches the catalogue in their own language, with the original where none is given', async () => {
  const { owner, boris, found } = await openCafe();
  expect((await boris.get('/products')).items).toMatchObject([
    {
      ...{ title: 'Кофе', description: 'Горячий', options: ['Размер'] },
      variants: [{ values: ['Большой'] }, { values: ['Small'] }],
      extras: [{ title: 'Молоко', choices: [{ title: 'Овсяное' }] }],
    },
  ]);
  expect((await owner.get('/products')).items).toMatchObject([{ title: 'Coffee', options: ['Size'] }]);
  for (const q of ['кофе', 'coffee', 'большой', 'напитки', 'напидки']) expect(await found(q)).toEqual(['Кофе']);
  boris.person.say('/menu');
  await boris.person.tap('Напитки');
  await boris.person.tap('Кофе');
  await boris.person.sees('Горячий');
});

test("a category's translation follows a new name and reaches new products", async () => {
  const { owner, boris, found } = await openCafe();
  await owner.post('/staff/categories/rename', { from: 'Drinks', to: 'Cups' });
  await owner.addProduct({ title: 'Tea', category: 'Cups' });
  expect(await boris.get('/categories')).toEqual({ items: ['Cups'], titles: { Cups: 'Напитки' } });
  expect(await found('напитки')).toEqual(['Кофе', 'Tea']);
  await owner.put('/staff/categories/titles', { name: 'Cups', titles: {} });
  expect(await found('напитки')).toEqual([]);
});

test('translations that would make two variants alike are not used for them', async () => {
  const { owner, boris } = await openCafe();
  await owner.addProduct({ ...coffee, translations: { ru: { names: { Large: 'Чашка', Small: 'Чашка' } } } });
  expect((await boris.get('/products')).items[1].variants).toMatchObject([
    { values: ['Large'] },
    { values: ['Small'] },
  ]);
});

test('an order keeps its translations: the customer reads one language, staff another, and later edits neither', async () => {
  const { owner, boris, large } = await openCafe();
  const line = { title: 'Кофе', detail: 'Большой, Овсяное' };
  const cart = await boris.put(`/cart/items/${large}`, { quantity: 1, extras: ['oat'] });
  expect(cart.lines).toMatchObject([line]);
  const { id } = await boris.post('/orders', { method: 'cash', fulfilment: { type: 'pickup' }, expectedTotal: 300 });
  await boris.waitFor(id, { status: 'confirmed' });
  await owner.person.sees(/Coffee.*Large, Oat = vegan/s);

  const path = `/staff/products/${cart.lines[0].product}`;
  await owner.put(path, { ...(await owner.get(path)).product, translations: { ru: { title: 'Американо' } } });
  await owner.post(`/staff/orders/${id}/charges`, { method: 'cash' });
  await boris.waitFor(id, { paid: true, lines: [line] });
  await expect.poll(async () => (await boris.get(`/orders/${id}/documents`)).items).toHaveLength(1);
  expect(await pdfText(await boris.bytes(`/orders/${id}/receipt.pdf`))).toMatch(/Кофе.*Большой/s);
  expect(await pdfText(await owner.bytes(`/orders/${id}/receipt.pdf`))).toContain('Coffee');

  await owner.put(path, { ...(await owner.get(path)).product, hidden: true });
  await expect(boris.put(`/cart/items/${large}`, { quantity: 1 })).rejects.toThrow('Американо');
});

test('an export carries the translations, changes nothing as it is, and brings back what is edited in it', async () => {
  const { owner, boris, found } = await openCafe();
  const file = Buffer.from(await owner.bytes('/staff/catalog.csv')).toString();
  expect((await preview(owner, file)).summary).toMatchObject({ unchanged: 1, errors: 0, warnings: 0 });
  await (await preview(owner, file.replace('Small =', 'Small = Малый').replace('Напитки', 'Питьё'))).apply();
  expect((await boris.get('/products')).items).toMatchObject([
    { variants: [{ values: ['Большой'] }, { values: ['Малый'] }], extras: [{ choices: [{ title: 'Овсяное' }] }] },
  ]);
  expect(await found('питьё')).toEqual(['Кофе']);
});

test("an owner's own list can translate, and one with no such columns leaves translations alone", async () => {
  const { owner, found } = await openCafe();
  await (await preview(owner, 'Name,Price,Category,Name [RU]\nTea,۲٫۵۰,Drinks,Чай')).apply();
  expect((await owner.get('/products?q=tea')).items).toMatchObject([{ variants: [{ price: 250 }] }]);
  await (await preview(owner, 'Name,Price,Category\nTea,3,Drinks')).apply();
  expect(await found('напитки')).toEqual(['Кофе', 'Чай']);
});

test("a file's problems have codes, and are worded for whoever reads them", async () => {
  const { owner } = await startShop();
  const { problems } = await preview(owner, 'Name,Price,Options [ru],Name [tlh]\nTea,ask,Large,x');
  expect((await problems()).map(({ code }) => code)).toEqual(['not_number', 'not_pairs', 'unknown_language']);
  await owner.patch('/me', { language: 'ru' });
  expect((await problems())[0].message).toBe(
    'Ячейка B2 (Price), значение "ask": это не число. Напишите цифрами, например 12.50.',
  );
});
