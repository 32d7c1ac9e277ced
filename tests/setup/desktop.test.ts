import { expect, test } from 'vitest';
import { expectAccessible } from '../support/axe.ts';
import { usePhones } from '../support/browser.ts';
import { startShop } from '../support/shop.ts';
import { openDesktop } from './steps.ts';

const openPhone = usePhones();

test('an owner runs the back office in a browser, with no public address and no Telegram', async () => {
  const shop = await startShop({ webhooks: false, cafe: true });
  shop.people.owner.say('/office');
  const { tab, click, heading } = await openDesktop(await openPhone(shop.sandbox.origin, 'owner'));
  await tab.getByRole('switch', { name: 'Pause the shop' }).click();
  await expect.poll(async () => (await shop.owner.get('/schedule')).paused).toBe(true);
  expect(tab.url()).toBe(`${shop.origin}/app/`);
  await expectAccessible(tab);

  await tab.getByRole('navigation').getByRole('button', { name: 'Settings' }).click();
  await click(/Currency/);
  await tab.getByRole('radio', { name: /^EUR/ }).click();
  await click('Save');
  await heading('Are you sure?');
  await tab.emulateMedia({ colorScheme: 'dark' });
  await tab.locator('html.dark').waitFor();
  await expectAccessible(tab);
  await tab.goBack();
  await tab.getByRole('dialog').waitFor({ state: 'detached' });
  expect((await shop.owner.get('/shop')).currency).toBe('USD');
  await click('Save');
  await click('Change to EUR');
  await heading('Settings');
  expect((await shop.owner.get('/shop')).currency).toBe('EUR');

  await click(/Ways to pay/);
  await tab.getByText("Set in the server's environment").waitFor();
  await expectAccessible(tab);
  await tab.goBack();
  await heading('Settings');
  await click('Back');
  await heading('Back office');
  await tab.reload();
  await click('Sign out');
  await heading('You are signed out');
});

test('an open back office closes when its person leaves the staff', async () => {
  const shop = await startShop({ webhooks: false });
  await shop.as(shop.people.alice, 'staff');
  shop.people.alice.say('/office');
  const { tab, heading } = await openDesktop(await openPhone(shop.sandbox.origin, 'alice'));
  await heading('Back office');
  expect(await tab.getByRole('button', { name: 'Settings' }).count()).toBe(0);
  const [{ id }] = await shop.sql`select id from customers where role = 'staff'`;
  await shop.owner.put(`/staff/people/${id}/role`, { role: 'customer' });
  await heading('You are signed out');
});
