import { expect, test } from 'vitest';
import { useMiniApp } from '../miniapp/steps.ts';
import { expectAccessible } from '../support/axe.ts';
import { startShop } from '../support/shop.ts';

const open = useMiniApp();

test('an owner seals the journal, sees the key and the digest, and sets how long backups last', async () => {
  const shop = await startShop();
  const owner = await open(shop, 'owner');
  for (const name of ['Back office', 'Seals', 'Seal now']) await owner.click(name);
  await owner.shows(/^No\. 1 /);
  const { publicKey, items } = await shop.owner.get('/staff/seals');
  for (const hash of [publicKey, items[0].digest]) await owner.shows(hash);
  await expectAccessible(owner.app);

  const again = await open(shop, 'owner', { dark: true });
  for (const name of ['Back office', 'Settings', 'How long data is kept']) await again.click(name);
  await again.fill('Days to keep backups', '14');
  await again.mainButton('Save').click();
  await expect.poll(() => shop.owner.get('/retention')).toMatchObject({ backupDays: 14 });

  const alice = await open(shop, 'alice');
  for (const name of ['My orders', 'Your data']) await alice.click(name);
  await alice.shows('up to 14 days');
}, 120_000);
