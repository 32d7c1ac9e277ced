import { exportCatalog } from '@tillroll/server';
import { expect, test } from 'vitest';
import { startShop } from '../support/shop.ts';
import { edit, photo, sharp, sizes, titles } from './support.ts';

const cash = { settings: { cash: true } };

test('a save keeps links, extras and picture sources', async () => {
  const { owner, origin } = await startShop();
  const extras = [{ title: 'Milk', min: 0, max: 1, choices: [{ id: 'oat', title: 'Oat', price: 50 }] }];
  await owner.addProduct({ extras, pictures: [`${origin}/missing.jpg`], stock: 4, taxRate: 70_000 });
  await owner.addProduct({ digital: { type: 'link', stars: 5, url: 'https://shop.example/guide' } });
  for (const id of [1, 2]) {
    const before = await edit(owner, id);
    await before.save({ title: 'Renamed' });
    expect((await edit(owner, id)).product).toEqual({ ...before.product, title: 'Renamed' });
  }
  expect((await edit(owner, 1)).product).toMatchObject({ extras, pictures: [`${origin}/missing.jpg`] });
  expect((await edit(owner, 2)).product.variants[0].digital.url).toBe('https://shop.example/guide');
});

test('of two people who edit at once, the second is told', async () => {
  const { owner, newcomer } = await startShop();
  await owner.addProduct({ stock: 10 });
  const editors = [await edit(owner), await edit(await newcomer('manager'))];
  const results = await Promise.allSettled(editors.map(({ restock }) => restock(15)));
  expect(results.flatMap(({ reason }) => reason?.code ?? [])).toEqual(['edited_meanwhile']);
  expect((await edit(owner)).product.variants[0].stock).toBe(15);
});

test('a sale made while the product is being edited still counts', async () => {
  const { owner, newcomer } = await startShop(cash);
  const mug = await owner.addProduct({ stock: 10 });
  const buyer = await newcomer();
  for (const [typed, left] of [
    [10, 7],
    [20, 17],
  ]) {
    const { restock } = await edit(owner);
    await owner.sell(buyer, mug, { quantity: 3 });
    await restock(typed);
    expect((await edit(owner)).product.variants[0].stock).toBe(left);
  }
});

test('staff mark a variant sold out, which the storefront, the cart and checkout honour', async () => {
  const { owner, newcomer } = await startShop();
  const small = await owner.addProduct(sizes('S', 'L'));
  const [staff, buyer] = [await newcomer('staff'), await newcomer()];
  const available = async () => (await buyer.get('/products/1')).variants.map((variant) => variant.available);
  await buyer.put(`/cart/items/${small}`, { quantity: 1 });
  await expect(buyer.put('/staff/products/1/sold-out', { soldOut: true })).rejects.toMatchObject({ code: 'denied' });
  await expect(edit(staff)).rejects.toMatchObject({ code: 'denied' });

  const { save } = await edit(owner);
  await staff.put('/staff/products/1/sold-out', { variant: small, soldOut: true });
  await save();
  expect(await available()).toEqual([0, null]);
  expect(await titles(staff, '/staff/products?show=soldOut')).toEqual(['Mug']);
  const order = { method: 'stripe', fulfilment: { type: 'pickup' }, expectedTotal: 1000 };
  await expect(buyer.post('/orders', order)).rejects.toMatchObject({ code: 'sold_out' });
  await staff.put('/staff/products/1/sold-out', { soldOut: true });
  expect(await available()).toEqual([0, 0]);
  await staff.put('/staff/products/1/sold-out', { soldOut: false });
  expect(await buyer.order(small)).toMatchObject({ total: 1000 });
});

test('a removed product leaves the lists and the export, and its orders stand', async () => {
  const { owner, newcomer, shop } = await startShop(cash);
  const mug = await owner.addProduct({ category: 'Kitchen' });
  const buyer = await newcomer();
  const { id } = await buyer.order(mug, { method: 'cash' });
  const { save } = await edit(owner);
  expect((await owner.request('DELETE', '/staff/products/1')).status).toBe(204);
  for (const path of ['/products', '/staff/products', '/staff/products?show=hidden', '/staff/categories'])
    expect((await owner.get(path)).items).toEqual([]);
  expect(await exportCatalog(shop)).not.toContain('Mug');
  await expect(save()).rejects.toMatchObject({ code: 'not_found' });
  await expect(buyer.order(mug)).rejects.toMatchObject({ code: 'not_on_sale' });
  expect((await buyer.get(`/orders/${id}`)).lines).toMatchObject([{ title: 'Mug' }]);
});

test('a pool counts its free and held keys, and its stock cannot be typed over', async () => {
  const { owner, newcomer } = await startShop();
  const variant = await owner.addProduct({ digital: { type: 'key', stars: 5 } });
  await owner.post(`/staff/variants/${variant}/keys`, { keys: ['A', 'B', 'C', 'A'] });
  await (await newcomer()).order(variant, { method: 'stars' });
  await (await edit(owner)).restock(99);
  expect(await edit(owner)).toMatchObject({
    pools: [{ variant, free: 2, held: 1, sold: 0 }],
    product: { variants: [{ stock: 3 }] },
  });
});

test('a photo is stored upright, smaller and without its metadata, and anything else is refused', async () => {
  const { owner, origin } = await startShop();
  const upload = (bytes) => owner.post('/staff/uploads/picture', bytes, { 'Content-Type': 'application/octet-stream' });
  const { id } = await upload(await photo());
  const stored = await sharp(await (await fetch(`${origin}/pictures/${id}/large.jpg`)).bytes()).metadata();
  expect([stored.width, stored.height, stored.exif]).toEqual([512, 1024, undefined]);
  await expect(upload(Buffer.from('a letter'))).rejects.toMatchObject({ code: 'picture_unreadable' });
});
