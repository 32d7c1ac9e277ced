import { expect, test } from 'vitest';
import { useMiniApp } from '../miniapp/steps.ts';
import { expectAccessible } from '../support/axe.ts';
import { startShop } from '../support/shop.ts';

const open = useMiniApp();

test('an owner maps a list, previews it, imports it and downloads the catalogue', async () => {
  const shop = await startShop();
  await shop.owner.addProduct({ title: 'Mug', price: 1000 });
  const phone = await open(shop, 'owner');
  await phone.click('Back office');
  await phone.click('Import and export');
  await phone.shows('Choose a file');
  await expectAccessible(phone.app);
  const buffer = Buffer.from('Name;Size;Retail\nMug;;12\nDrinks\nSencha;Small;4,50\nSencha;Large;9');
  await phone.app.locator('input[type=file]').setInputFiles({ name: 'spring.csv', mimeType: 'text/csv', buffer });

  await phone.text(/is known to hold the price/).waitFor();
  await expectAccessible(phone.app);
  await phone.click(/^Columns/);
  await phone.named('combobox', /^Price/).selectOption('C');
  await expectAccessible(phone.app);
  await phone.click('Read the file again');
  await phone.text('What will change').waitFor();
  await phone.pick('Changes · 2');
  await phone.shows('Price: $10.00 → $12.00');
  await expectAccessible(phone.app);
  await phone.click('Import 2 products');
  await phone.shows(/New products:\s1\. Changed:\s1/);
  await phone.click('Done');
  expect(String(await phone.download('Download the catalogue'))).toMatch(/Sencha.*Drinks.*Small.*4\.50/);
});
