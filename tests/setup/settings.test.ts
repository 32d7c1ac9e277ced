import { expect, test } from 'vitest';
import { buttonsOf } from '../chat/steps.ts';
import { startShop } from '../support/shop.ts';

const empty = { currency: null, variables: { STRIPE_SECRET_KEY: '', STRIPE_WEBHOOK_SECRET: '' } };

async function missing(owner) {
  const { ready, steps } = await owner.get('/staff/checklist');
  const names = steps.filter(({ done, required }) => required && !done).map(({ step }) => step);
  expect(ready).toBe(names.length === 0);
  return names;
}

test('the checklist names what is missing before the shop can sell', async () => {
  const { owner } = await startShop(empty);
  expect(await missing(owner)).toEqual(['currency', 'payments', 'products']);
  await owner.put('/staff/currency', { currency: 'EUR' });
  await owner.addProduct();
  await owner.patch('/staff/settings', { cash: true, pickup: false });
  expect(await missing(owner)).toEqual(['receiving']);
  await owner.patch('/staff/settings', { pickup: true });
  expect(await missing(owner)).toEqual([]);
});

test('a seller of digital goods needs neither cards nor pickup, until other goods are on sale', async () => {
  const { owner } = await startShop({ ...empty, currency: 'USD', settings: { pickup: false } });
  await owner.addProduct({ price: 0, digital: { type: 'link', stars: 5, url: 'https://shop.example/a' } });
  expect(await missing(owner)).toEqual([]);
  await owner.addProduct();
  expect(await missing(owner)).toEqual(['receiving', 'payments']);
});

test('a delivery zone has no price until the currency is chosen', async () => {
  const { owner } = await startShop(empty);
  const zones = [{ id: 'near', name: 'Near', fee: 250, minimum: 0, freeFrom: null }];
  await expect(owner.patch('/staff/settings', { zones })).rejects.toMatchObject({ code: 'currency_not_set' });
});

test('a language that is not offered is neither guessed, kept nor chosen', async () => {
  const { owner, newcomer } = await startShop();
  const regular = await newcomer(undefined, { language_code: 'ru' });
  await owner.patch('/staff/settings', { languages: ['en'] });
  const fresh = await newcomer(undefined, { language_code: 'ru' });
  for (const client of [regular, fresh]) expect((await client.get('/me')).language).toBe('en');
  expect((await fresh.get('/shop')).languages).toEqual(['en']);
  await expect(fresh.patch('/me', { language: 'ru' })).rejects.toMatchObject({ code: 'language_not_offered' });
  regular.person.say('/language');
  expect(buttonsOf(await regular.person.sees('🌐'))).toEqual(['✓ English']);
});

test('the default language is always an offered one', async () => {
  const { owner } = await startShop();
  await owner.patch('/staff/settings', { languages: ['ru'] });
  expect((await owner.get('/staff/settings')).language).toBe('ru');
  await expect(owner.patch('/staff/settings', { language: 'en' })).rejects.toMatchObject({ status: 409 });
  await expect(owner.patch('/staff/settings', { languages: [] })).rejects.toMatchObject({ status: 400 });
});
