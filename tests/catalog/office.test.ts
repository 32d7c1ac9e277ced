import { expect, test } from 'vitest';
import { useMiniApp } from '../miniapp/steps.ts';
import { expectAccessible } from '../support/axe.ts';
import { startShop } from '../support/shop.ts';
import { edit, photo } from './support.ts';

const open = useMiniApp();

async function openOffice(shop, page) {
  const phone = await open(shop, 'owner');
  await phone.click('Back office');
  await phone.click(page);
  return phone;
}

test('an owner adds a product with a photo, variants and extras, and marks a variant sold out', async () => {
  const shop = await startShop();
  const phone = await openOffice(shop, 'Products');
  const { app, click, fill } = phone;
  await click('Add a product');
  await phone.mainButton('Save').click();
  await phone.shows('Fill this in.');
  await fill('Name', 'Latte');
  await fill(/^Price/, '3,5');
  await app
    .getByLabel('Add photos')
    .setInputFiles({ name: 'latte.jpg', mimeType: 'image/jpeg', buffer: await photo() });
  await phone.named('button', 'Remove photo 1').waitFor();
  await click('Add an option');
  await fill('Option 1', 'Size');
  await click(/^Variant 1/);
  await fill('Size', 'Small');
  await fill('In stock', '7');
  await expectAccessible(app);
  await click('Done');
  await click('Add a variant');
  await fill('Size', 'Large');
  await click('Done');
  await click('Add a group of extras');
  await fill('Name of the group', 'Milk');
  await fill('Extra 1', 'Oat');
  await fill(/^Price/, '.5');
  await expectAccessible(app);
  await click('Done');
  await expectAccessible(app);
  await phone.mainButton('Save').click();

  await click('On sale: Latte, 2/2');
  await phone.named('checkbox', 'On sale: Large').click();
  await expect
    .poll(async () => (await shop.owner.get('/products/1')).variants)
    .toMatchObject([
      { values: ['Small'], price: 350, available: 7 },
      { values: ['Large'], price: 350, available: 0 },
    ]);
  expect(await shop.owner.get('/products/1')).toMatchObject({
    pictures: [expect.any(String)],
    extras: [{ title: 'Milk', min: 0, max: 1, choices: [{ title: 'Oat', price: 50 }] }],
  });
  await click('Close');
  await expectAccessible(app);

  await click(/^Latte/);
  await fill('Name', 'Mine');
  const theirs = await edit(shop.owner);
  await theirs.save({ title: 'Theirs' });
  await phone.mainButton('Save').click();
  await click('Load the new version');
  await expect.poll(() => phone.named('textbox', 'Name').inputValue()).toBe('Theirs');
  await phone.mainButton('Save').click();
  await click(/^Theirs/);
  expect((await edit(shop.owner)).product).toEqual({ ...theirs.product, title: 'Theirs' });
});

test('an owner sells keys, and runs a coupon', async () => {
  const shop = await startShop();
  const phone = await openOffice(shop, 'Products');
  const { app, click, fill } = phone;
  await click('Add a product');
  await phone.pick('Keys');
  await fill('Name', 'Licence');
  await fill('Price in Telegram Stars', '50');
  await phone.mainButton('Save').click();
  await click(/^Add keys 0 free/);
  // Playwright's `fill` takes a minute over so many lines.
  await phone.named('textbox', 'Keys, one on each line').evaluate((field) => {
    field.setRangeText('K\n'.repeat(5001));
    field.dispatchEvent(new Event('input', { bubbles: true }));
  });
  await app.locator('.notice', { hasText: 'Up to 5,000 at a time' }).waitFor();
  expect(await app.getByRole('button', { name: 'Add', exact: true }).isDisabled()).toBe(true);
  await fill('Keys, one on each line', 'A-1\nB-2\n\nA-1');
  await click('Add');
  await phone.shows('2 free');
  await phone.mainButton('Save').click();
  await phone.shows('2 in stock');

  await phone.press('Back');
  await click('Coupons');
  await click('Add a coupon');
  await fill('Code', 'spring');
  await app.getByLabel('Last day').fill('2090-05-31');
  await expectAccessible(app);
  await click('Save');
  await phone.shows('Until May 31, 2090');
  await expectAccessible(app);
  await click(/^SPRING/);
  await click('End it now');
  await phone.shows('Ended');
});
