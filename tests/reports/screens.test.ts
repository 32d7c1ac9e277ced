import { expect, test } from 'vitest';
import { useMiniApp } from '../miniapp/steps.ts';
import { expectAccessible } from '../support/axe.ts';
import { startShop } from '../support/shop.ts';
import { csvTables } from './support.ts';

const open = useMiniApp();

test('an owner reads the dashboard, schedules it, and downloads the same figures', async () => {
  const shop = await startShop();
  for (const [title, price] of [
    ['Mug', 1000],
    ['<b>Cup</b>', 450],
  ]) {
    const items = [{ variant: await shop.owner.addProduct({ title, price }), quantity: 1, extras: [] }];
    await shop.owner.post('/staff/sales', { items, method: 'cash', expectedTotal: price });
  }
  const owner = await open(shop, 'owner');
  await owner.click('Back office');
  await owner.click('Day close');
  await owner.shows('Cash to count');
  await owner.shows('$14.50');
  await owner.press('Back');

  await owner.click('Dashboard');
  await expect
    .poll(() => owner.named('region', 'Best products').innerText())
    .toMatch(/Mug\s+\$10.00\s+<b>Cup<\/b>\s+\$4.50/);
  await expectAccessible(owner.app);
  await owner.click('Get it as a file');
  await owner.pick('CSV');
  await owner.named('switch', 'Every week').click();
  await expect
    .poll(async () => (await shop.owner.get('/staff/report-schedules')).items)
    .toEqual([{ kind: 'sales', every: 'week', format: 'csv' }]);
  await expectAccessible(owner.app);
  await owner.click('Make the file');
  expect(csvTables(await owner.download(/^Sales · CSV/)).Summary).toContainEqual(['Net sales', '14.50', '0.00']);
  await expectAccessible(owner.app);
});
