import { expect, test } from 'vitest';
import { startShop } from '../support/shop.ts';
import { edit, titles } from './support.ts';

test.each(['/products?limit=2', '/products?limit=2&category=Mugs'])('%s shows each change at once', async (path) => {
  const { owner, newcomer, sql, origin } = await startShop({ settings: { cash: true } });
  const buyer = await newcomer();
  const mug = await owner.addProduct({ title: 'Mug', category: 'Mugs', stock: 5 });
  const first = async () => (await buyer.get(path)).items[0];
  expect(await first()).toEqual(await first());

  await buyer.order(mug, { quantity: 2, method: 'cash' });
  expect((await first()).variants[0].available).toBe(3);

  await owner.addProduct({ title: 'Cup', category: 'Mugs' });
  expect(await buyer.get(path)).toMatchObject({ items: [{ title: 'Mug' }, { title: 'Cup' }], next: null });
  await owner.addProduct({ title: 'Jug', category: 'Mugs' });
  expect((await buyer.get(path)).next).toBe('2');

  await (await edit(owner)).save({ pictures: [`${origin}/late.png`], translations: { de: { title: 'Becher' } } });
  expect((await first()).pictures).toEqual([]);
  await sql`update picture_downloads set picture = 'arrived', due_at = null where url = ${`${origin}/late.png`}`;
  expect((await first()).pictures).toEqual(['arrived']);

  await buyer.patch('/me', { language: 'de' });
  expect(await titles(buyer, path)).toEqual(['Becher', 'Cup']);
  await (await edit(owner, 2)).save({ hidden: true });
  expect(await titles(buyer, path)).toEqual(['Becher', 'Jug']);
});
