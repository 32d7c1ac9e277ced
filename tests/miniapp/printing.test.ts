import { expect, test } from 'vitest';
import { expectAccessible } from '../support/axe.ts';
import { startShop } from '../support/shop.ts';
import { openOrder, useMiniApp } from './steps.ts';

const open = useMiniApp();

test('an owner uploads a logo, chooses Letter and removes the logo again', async () => {
  const shop = await startShop({ cafe: true });
  const owner = await open(shop, 'owner');
  const settings = () => shop.owner.get('/staff/settings');
  await owner.click('Back office');
  await owner.click(/^Settings/);
  await owner.click('Logo and paper');
  const buffer = Buffer.from(
    '<svg xmlns="http://www.w3.org/2000/svg" width="200" height="80"><circle cx="100" cy="40" r="40"/></svg>',
  );
  await owner.app.getByLabel('Upload a logo').setInputFiles({ name: 'logo.svg', mimeType: 'image/svg+xml', buffer });
  await owner.named('img', 'Logo').waitFor();
  await owner.pick('Letter');
  await expect.poll(settings).toMatchObject({ logo: expect.any(String), paper: 'Letter' });
  await expectAccessible(owner.app);
  await owner.click('Remove');
  await expect.poll(settings).toMatchObject({ logo: null });
});

test("staff download an order's packing slip", async () => {
  const shop = await startShop({ settings: { cash: true } });
  await (await shop.newcomer()).order(await shop.owner.addProduct(), { method: 'cash', quantity: 2 });
  const owner = await open(shop, 'owner');
  await openOrder(owner);
  expect(await owner.readPdf('Packing slip')).toMatch(/Packing slip.*Pickup.*Mug 2/);
});
