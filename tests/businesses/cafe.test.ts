import { expect, test } from 'vitest';
import { photo } from '../catalog/support.ts';
import { useMiniApp } from '../miniapp/steps.ts';
import { install } from './install.ts';

const open = useMiniApp();

async function setUp({ app, click, fill, named, mainButton, press }) {
  const save = () => mainButton('Save').click();
  await click(/^Missing: Currency/);
  await named('radio', /^EUR/).click();
  await save();

  await click(/Name and contact/);
  await fill('Shop name', 'Bica');
  await save();

  await click(/Time zone/);
  await named('searchbox', 'Search').fill('lisbon');
  await named('radio', /^Lisbon/).click();
  await save();

  await click(/Opening hours/);
  await named('switch', 'Always open').click();
  await app.getByLabel('Monday: opens').fill('07:30');
  await click("Use Monday's hours every day");
  await save();

  await click(/Preparation and slots/);
  await fill('Minutes to get an order ready', '10');
  await fill('Minutes between slots', '30');
  await fill('Orders in one slot', '4');
  await save();

  await click(/Ways to pay/);
  await named('switch', 'Cash on handover').click();
  await press('Back');
}

async function addLatte({ app, click, fill, named, mainButton }) {
  await click('Add a product');
  await fill('Name', 'Latte');
  await fill(/^Price/, '3,50');
  const picture = { name: 'latte.jpg', mimeType: 'image/jpeg', buffer: await photo() };
  await app.getByLabel('Add photos').setInputFiles(picture);
  await named('button', 'Remove photo 1').waitFor();

  await click('Add an option');
  await fill('Option 1', 'Size');
  await click(/^Variant 1/);
  await fill('Size', 'Small');
  await click('Done');
  await click('Add a variant');
  await fill('Size', 'Large');
  await fill(/^Price/, '4,20');
  await click('Done');

  await click('Add a group of extras');
  await fill('Name of the group', 'Milk');
  await fill('Extra 1', 'Oat');
  await fill(/^Price/, '0,50');
  await click('Done');
  await mainButton('Save').click();
  await named('button', /^Latte/).waitFor();
}

test('a cafe goes from an empty install to a pickup that its barista hands over, all on phones', async () => {
  const shop = await install();
  const owner = await open(shop, 'owner');
  await setUp(owner);
  await owner.click(/^Missing: Products/);
  await addLatte(owner);
  await owner.press('Back');
  await owner.shows('Your shop is ready to sell');

  await owner.press('Back');
  await owner.shows('from €3.50');
  for (const name of ['Back office', 'Staff', 'Invite somebody', 'Make a link']) await owner.click(name);
  const invitation = new URL(await owner.text(/start=join-/).innerText());
  await owner.page.close();
  shop.people.boris.say(`/start ${invitation.searchParams.get('start')}`);
  await shop.people.boris.sees('вы сотрудник');
  const barista = await open(shop, 'boris');
  await barista.click('Язык');
  await barista.pick(/English/);
  await barista.click(/^Shop orders/);

  const alice = await open(shop, 'alice');
  await alice.app.locator('img[src*="/pictures/"]').waitFor();
  await alice.click('Latte');
  await alice.pick('Large');
  await alice.named('checkbox', /Oat/).click();
  for (const name of ['Add to cart · €4.70', 'View cart', 'Check out']) await alice.mainButton(name).click();
  await alice.click(/Pickup time$/);
  // The last day on offer is whole, whatever the time is now.
  await alice.app.getByRole('dialog').getByRole('radiogroup').first().getByRole('radio').last().click();
  await alice.pick(/^8:30\sAM/);
  await alice.click(/ 8:30\sAM$/);
  await alice.mainButton('Place order · €4.70').click();

  await expect.poll(() => barista.named('article', 'Order #1').innerText()).toMatch(/8:30\sAM.*1× Latte.*Large, Oat/s);
  await barista.click('Accept');
  await alice.shows('Being prepared');
  await barista.pick(/^1\sPreparing/);
  await barista.click('Ready');
  await alice.shows('Ready for pickup');
  await barista.pick(/^1\sReady/);
  for (const name of ['Mark as paid', 'I received €4.70', 'Done']) await barista.click(name);
  await barista.shows('No open orders');
  await alice.shows('Completed');
  expect(await alice.readPdf(/^Receipt/)).toMatch(/Bica.*Latte.*Large, Oat.*Total €4\.70/s);
}, 180_000);
