import { expect, test } from 'vitest';
import { texts } from '../../locales/index.ts';
import { useMiniApp } from '../miniapp/steps.ts';
import { expectAccessible } from '../support/axe.ts';
import { startServer } from '../support/process.ts';
import { startShop } from '../support/shop.ts';

const open = useMiniApp();

const speech = ({ app }) => app.locator('html').evaluate(({ lang, dir }) => `${lang} ${dir}`);

test('a language chosen in the chat turns two open Mini Apps, one on a second process, to Arabic and right-to-left', async () => {
  const shop = await startShop({ cafe: true });
  const second = await startServer({ ...shop.env, PUBLIC_URL: shop.origin });
  const phones = [await open(shop, 'alice'), await open(shop, 'alice')];
  await phones[1].shows('Espresso');
  const frame = phones[1].page.frames().find((one) => one.url().startsWith(shop.origin));
  await frame.goto(frame.url().replace(shop.origin, second.origin));
  const loads = [];
  for (const phone of phones) {
    await phone.shows('Espresso');
    expect(await speech(phone)).toBe('en ltr');
    phone.page.on('request', (request) => request.isNavigationRequest() && loads.push(request.url()));
  }
  expect(await frame.evaluate(() => location.origin)).toBe(second.origin);

  shop.people.alice.say('/language');
  await shop.people.alice.tap(texts.ar.common.languageName);
  for (const phone of phones) {
    await phone.named('searchbox', texts.ar.app.catalog.search).waitFor();
    expect(await speech(phone)).toBe('ar rtl');
    const [first, next] = await Promise.all([0, 1].map((at) => phone.app.getByRole('article').nth(at).boundingBox()));
    expect(first.x).toBeGreaterThan(next.x);
  }
  expect(loads).toEqual([]);
});

test('a Mini App that was offline catches up with a new language and new words', async () => {
  const shop = await startShop({ cafe: true });
  const api = await shop.as(shop.people.alice);
  const alice = await open(shop, 'alice');
  await alice.shows('Espresso');
  await alice.page.context().setOffline(true);
  await alice.shows('Waiting for network');
  await api.patch('/me', { language: 'ru' });
  await shop.owner.put('/staff/wording', { language: 'ru', key: 'app:catalog.search', text: 'Что угодно' });
  await alice.page.context().setOffline(false);
  await alice.named('searchbox', 'Что угодно').waitFor();
});

test("the owner finds and rewords a text, and a customer's open Mini App follows, there and back", async () => {
  const shop = await startShop({ cafe: true });
  const [alice, owner] = [await open(shop, 'alice'), await open(shop, 'owner')];
  await owner.click(/^Back office/);
  await owner.click('Texts');
  await owner.named('searchbox', 'Find a text').fill('catalog.all');
  await expectAccessible(owner.app);
  await owner.click('All');
  await expectAccessible(owner.app);
  await owner.fill('Your words', 'The lot {{oops}}');
  await owner.click('Save');
  await owner.shows('This text has no placeholders');
  await owner.fill('Your words', 'The lot');
  await owner.click('Save');
  await alice.named('radio', 'The lot').waitFor();
  await owner.click(/^The lot/);
  await owner.click('Go back to the original');
  await alice.named('radio', /^All$/).waitFor();
});

test('the owner translates a product and its category, and a Russian reader sees them at once', async () => {
  const shop = await startShop();
  await shop.owner.addProduct({ title: 'Mug', category: 'Cups' });
  await shop.owner.addProduct({ title: 'Bun', category: 'Food' });
  const [boris, owner] = [await open(shop, 'boris'), await open(shop, 'owner')];
  await owner.click(/^Back office/);
  await owner.click('Products');
  await owner.click(/^Mug/);
  await owner.click(/^Translations/);
  await owner.pick('Russian');
  await owner.named('dialog', 'Translations').getByRole('textbox', { name: 'Name' }).fill('Кружка');
  await expectAccessible(owner.app);
  await owner.click('Done');
  await owner.mainButton('Save').click();
  await boris.shows('Кружка');

  await owner.named('button', /^Bun/).first().waitFor();
  await owner.press('Back');
  await owner.click('Categories');
  await owner.click(/^Cups/);
  await owner.fill('Russian', 'Посуда');
  await owner.click('Save');
  await boris.pick('Посуда');
  await expect.poll(() => boris.app.getByRole('article').allInnerTexts()).toEqual([expect.stringContaining('Кружка')]);
});

test('Uzbek dates are readable, although Chromium has no names for their months', async () => {
  const shop = await startShop({ cafe: true });
  const api = await shop.as(shop.people.alice);
  await api.order(await shop.owner.addProduct(), { method: 'cash' });
  const alice = await open(shop, 'alice');
  await alice.click('My orders');
  await api.patch('/me', { language: 'uz' });
  await alice.shows(texts.uz.common.status.confirmed);
  expect(await alice.text(/\d:\d\d/).innerText()).not.toMatch(/M\d\d/);
});
