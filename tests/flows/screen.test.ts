import { expect, test } from 'vitest';
import { useMiniApp } from '../miniapp/steps.ts';
import { expectAccessible } from '../support/axe.ts';
import { example, flowShop } from './support.ts';

const open = useMiniApp();

test('an owner uploads a flow, sees its faults, approves it and switches it off', async () => {
  const shop = await flowShop();
  const owner = await open(shop, 'owner');
  const upload = (source) =>
    owner.app
      .getByLabel('Add a YAML')
      .setInputFiles({ name: 'flow.yaml', mimeType: 'text/yaml', buffer: Buffer.from(source) });
  for (const name of ['Back office', 'Flows']) await owner.click(name);
  await upload(example('quote').replace('next: who', 'next: whom'));
  await owner.shows('unknown state "whom"');
  await expectAccessible(owner.app);

  const hook = '  decline:\n    webhook: https://crm.example.com/leads\n    personal: { wish: wish }\n    next: end\n';
  await upload(example('quote').replace(/^ {2}decline:\n.*/ms, hook));
  await owner.shows('Gets personal data: wish');
  await expectAccessible(owner.app);
  await owner.click('Approve and switch on');
  await owner.app.getByRole('switch').click();
  await expect.poll(() => shop.listed('quote')).toMatchObject({ running: false, pending: null });

  const dark = await open(shop, 'owner', { dark: true });
  for (const name of ['Back office', 'Flows', /^quote/]) await dark.click(name);
  await dark.shows('Approved');
  await expectAccessible(dark.app);
  await dark.click(/^Read the file/);
  await dark.shows('runsPerHour: 3');
  await expectAccessible(dark.app);
}, 120_000);
