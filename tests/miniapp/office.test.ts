import { expect, test } from 'vitest';
import { expectAccessible } from '../support/axe.ts';
import { startShop } from '../support/shop.ts';
import { useMiniApp } from './steps.ts';

const open = useMiniApp();

test("the back office lists what a role may do, in its reader's language", async () => {
  const shop = await startShop({ cafe: true });
  await shop.as(shop.people.boris, 'staff');
  const boris = await open(shop, 'boris');
  await boris.click('Управление');
  await boris.named('region', 'Заказы').waitFor();
  expect(await boris.named('button', /внимания/).count()).toBe(0);
  await expectAccessible(boris.app);
});
