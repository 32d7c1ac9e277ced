import { expect, test } from 'vitest';
import { checkOut, useMiniApp } from '../miniapp/steps.ts';
import { install } from './install.ts';

const open = useMiniApp();

test('a digital seller goes from an empty install to a key and a file delivered for Stars', async () => {
  const shop = await install();
  const owner = await open(shop, 'owner');
  const { click, fill } = owner;
  const save = () => owner.mainButton('Save').click();
  async function startProduct(kind, name, stars) {
    await click('Add a product');
    await owner.pick(kind);
    await fill('Name', name);
    await fill('Price in Telegram Stars', stars);
  }

  await click(/^Missing: Currency/);
  await owner.named('radio', /^USD/).click();
  await save();
  await click(/^Missing: Products/);
  await startProduct('Keys', 'Licence', '100');
  await save();
  await click(/^Add keys 0 free/);
  await fill('Keys, one on each line', 'KEY-ONE\nKEY-TWO');
  await click('Add');
  await owner.shows('2 free');
  await save();

  await startProduct('File', 'Handbook', '25');
  const buffer = Buffer.from('Read me first.');
  await owner.app.getByLabel('Choose a file').setInputFiles({ name: 'handbook.txt', mimeType: 'text/plain', buffer });
  await owner.shows('handbook.txt');
  await save();
  await owner.named('button', /^Handbook/).waitFor();
  await owner.press('Back');
  await owner.shows('Your shop is ready to sell');

  const alice = await open(shop, 'alice');
  await alice.click('Add Licence');
  await checkOut(alice, 'Handbook');
  await alice.mainButton('Place order · ★ 125').click();
  await alice.payInvoice();
  await alice.shows('Completed');
  await alice.shows('KEY-ONE');
  expect(String(await alice.download('handbook.txt'))).toBe('Read me first.');
  await shop.people.alice.sees('KEY-ONE');

  await click(/Products/);
  await owner.shows('1 in stock');
}, 180_000);
