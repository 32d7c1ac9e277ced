import { expect, test } from 'vitest';
import { useMiniApp } from '../miniapp/steps.ts';
import { expectAccessible } from '../support/axe.ts';
import { assistedShop } from './support.ts';

const open = useMiniApp();

test('an owner makes a token, sees it once, revokes it, and sets the daily caps', async () => {
  const shop = await assistedShop();
  const owner = await open(shop, 'owner');
  for (const name of ['Back office', 'Assistant and MCP', 'New token']) await owner.click(name);
  await owner.fill('Which app is it for?', 'Desk <b>');
  await expectAccessible(owner.app);
  await owner.click('Make the token');
  await owner.shows(/^tillroll_/);
  expect((await shop.owner.get('/staff/assistant')).tokens).toMatchObject([{ name: 'Desk <b>', role: 'staff' }]);

  const again = await open(shop, 'owner', { dark: true });
  for (const name of ['Back office', 'Assistant and MCP']) await again.click(name);
  await again.shows('Desk <b>');
  await expectAccessible(again.app);
  await again.click('Revoke Desk <b>');
  await again.press('Revoke');
  await expect.poll(async () => (await shop.owner.get('/staff/assistant')).tokens).toEqual([]);
  await again.click('Language model limits');
  await again.fill('Requests a day, each person', '7');
  await again.mainButton('Save').click();
  await expect.poll(() => shop.owner.get('/staff/settings')).toMatchObject({ modelRequestsEach: 7 });
}, 120_000);
