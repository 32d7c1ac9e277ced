import { wordingOf } from '@tillroll/shared';
import { expect, test } from 'vitest';
import { texts } from '../../locales/index.ts';
import { startShop } from '../support/shop.ts';

const textIn = (language, key) => wordingOf(texts[language])[key];

test('changes made at once end with the API, the command menu and the live cart agreeing', async () => {
  const { people, as } = await startShop();
  const { alice } = people;
  const app = await as(alice);
  alice.say('/cart');
  const { message_id } = await alice.sees('Your cart is empty');
  await Promise.all(['ru', 'ar', 'fa', 'ru', 'fa', 'ar'].map((language) => app.patch('/me', { language })));
  const { language } = await app.get('/me');
  await expect.poll(() => alice.commands()[0].description).toBe(textIn(language, 'bot:commands.menu'));
  expect((await alice.sees(textIn(language, 'bot:cart.empty'))).message_id).toBe(message_id);
});

test("somebody whose language is withdrawn is told things in the shop's default, without writing first", async () => {
  const { people, as, owner } = await startShop({ settings: { cash: true } });
  const boris = await as(people.boris);
  people.boris.say('/start');
  const { id } = await boris.order(await owner.addProduct(), { method: 'cash' });
  await people.boris.sees('Заказ № 1 подтверждён');
  await owner.patch('/staff/settings', { languages: ['en', 'ar'] });
  await owner.post(`/orders/${id}/steps`, { step: 'accept' });
  await people.boris.sees('Order #1 is being prepared');
  await expect(boris.get('/products/9')).rejects.toThrow('That could not be found.');
  expect((await owner.get('/staff/audience')).items).toEqual([{ language: 'en', recipients: 2 }]);
});

test('each line of an Arabic message runs from the right, with names and amounts kept whole', async () => {
  const { newcomer, owner } = await startShop();
  const amal = await newcomer(undefined, { language_code: 'ar' });
  await amal.put(`/cart/items/${await owner.addProduct({ title: 'Mug (large)' })}`, { quantity: 2 });
  amal.person.say('/cart');
  const { text, entities } = await amal.person.sees('Mug');
  expect(text).toContain('\n\u200f2 × \u2068Mug (large)\u2069 · \u206820.00\u00a0US$\u2069');
  expect(entities.map(({ offset, length }) => text.slice(offset, offset + length))).toContain(
    '\u2068Mug (large)\u2069',
  );
});

test('Persian and Arabic digits are numbers in a price, a postcode, a phone number and a search', async () => {
  const zones = [{ id: 'centre', name: 'Centre', fee: 0, minimum: 0, freeFrom: null, postcodes: ['101'] }];
  const { owner } = await startShop({ settings: { zones } });
  owner.person.say('/products');
  await owner.person.tap('Add a product');
  await owner.person.sees('Send a photo');
  owner.person.say('Tea 24\n۱۲٫۵۰');
  await owner.person.sees('is on sale');
  expect((await owner.get('/products?q=٢٤')).items).toMatchObject([{ variants: [{ price: 1250 }] }]);
  const { choices } = await owner.patch('/cart', { fulfilment: 'delivery', postcode: '١٠١٥', phone: '+۹۸ ۹۱۲۳۴۵۶' });
  expect(choices).toMatchObject({ zone: 'centre', phone: '+98 9123456' });
});

test('a Persian reader gets counts in Persian digits, and names as they were typed', async () => {
  const { newcomer, owner } = await startShop();
  const variant = await owner.addProduct({ title: 'Mug 24', stock: 12 });
  const reader = await newcomer(undefined, { language_code: 'fa' });
  await expect(reader.put(`/cart/items/${variant}`, { quantity: 13 })).rejects.toThrow(/Mug 24.*۱۲/);
});

test("a refused request is explained in the reader's language", async () => {
  const { people, as } = await startShop();
  const { title } = await (await as(people.boris))
    .patch('/cart', { note: 'x'.repeat(5000) })
    .catch((problem) => problem);
  expect(title.replace('note', '').replace('string', '')).toMatch(/^[^a-z]+символов/i);
});

test.each([
  ['pt-br', 'pt-BR', 'pt-BR', 'ltr'],
  ['ar', 'ar', 'ar', 'rtl'],
  ['fa', 'fa', 'auto', 'rtl'],
])(
  'a client in %s gets its menu before it writes, and payment pages in %s or %s',
  async (tag, language, locale, dir) => {
    const { newcomer, owner, stripe } = await startShop();
    const buyer = await newcomer(undefined, { language_code: tag });
    expect(buyer.person.commands()[0].description).toBe(textIn(language, 'bot:commands.menu'));
    const { paymentUrl } = await buyer.order(await owner.addProduct());
    await stripe.pay(paymentUrl);
    const session = (await stripe.events()).find(({ type }) => type === 'checkout.session.completed').data.object;
    expect(session.locale).toBe(locale);
    expect(await (await fetch(session.success_url)).text()).toContain(`<html lang="${language}" dir="${dir}">`);
  },
);
