import { expect, test } from 'vitest';
import { expectAccessible } from '../support/axe.ts';
import { daily, mondayIn, postcodeZones } from '../support/schedule.ts';
import { startShop } from '../support/shop.ts';
import { checkOut, useMiniApp } from './steps.ts';

const open = useMiniApp();

test("a closed cafe takes an order for a time on the shop's clock, which staff move across the board", async () => {
  const settings = { timezone: 'Asia/Tokyo', hours: daily('08:00', '23:00'), prepMinutes: 30 };
  const shop = await startShop({ cafe: true, settings });
  await shop.skip(mondayIn('01:30+09:00', shop.now()));
  const [alice, owner] = await Promise.all([open(shop, 'alice'), open(shop, 'owner')]);
  await owner.click(/^Shop orders/);
  await alice.shows(/closed now.*Mon, .* 8:30\sAM/);
  await checkOut(alice, 'Croissant');
  await alice.click(/Pickup time$/);
  await alice.pick(/^Tue/);
  await alice.pick(/^9:15\sAM/);
  await expectAccessible(alice.app);
  await alice.click(/^Tue, .* 9:15\sAM$/);
  await alice.pick('Cash on handover');
  await alice.mainButton('Place order').click();
  await alice.shows(/Pickup time: Tue, .* 9:15\sAM/);

  await expect.poll(() => owner.named('article', 'Order #1').innerText()).toMatch(/9:15\sAM.*1× Croissant.*Not paid/s);
  await expectAccessible(owner.app);
  await owner.click('Accept');
  await owner.pick(/^1\sPreparing/);
  await owner.click('Ready');
  await owner.pick(/^1\sReady/);
  await owner.click('Mark as paid');
  await owner.click('I received $2.80');
  await owner.click('Done');
  await owner.shows('No open orders');

  await owner.pick('All');
  await owner.named('searchbox', /Number/).fill('spoon');
  await owner.shows('Nothing found');
  await owner.named('searchbox', /Number/).fill('alice crois');
  await owner.shows('Order #1');

  await alice.click('Order again');
  await alice.mainButton('Check out · $2.80').waitFor();
});

test('a postcode outside the zones stops the order, and so does a pause', async () => {
  const shop = await startShop({ cafe: true, settings: { zones: postcodeZones, pickup: false } });
  const alice = await open(shop, 'alice');
  await checkOut(alice, 'Croissant');
  await alice.fill('Postcode', 'N1 9GU');
  await alice.fill('Address', 'Elm Road');
  await alice.fill('Phone', '0123456789');
  await alice.pick('Cash on handover');
  await alice.mainButton('Place order').click();
  await alice.shows('does not deliver there');
  expect((await shop.owner.get('/staff/orders')).items).toEqual([]);
  await alice.fill('Postcode', 'SW9 8HE');
  await alice.named('textbox', 'Postcode').press('Enter');

  await shop.owner.put('/staff/pause', { paused: true });
  await alice.shows('not taking orders');
  await expect.poll(() => alice.mainButton('Place order · $7.80').isDisabled()).toBe(true);
  await shop.owner.put('/staff/pause', { paused: false });
  await alice.mainButton('Place order · $7.80').click();
  await alice.shows('Elm Road, SW9 8HE');
});

test('staff ring up a sale with a variant and extras, and get its receipt', async () => {
  const shop = await startShop({ cafe: true });
  const size = (name, price) => ({
    values: [name],
    sku: null,
    price,
    compareAt: null,
    stock: null,
    oversell: false,
    picture: null,
    digital: null,
  });
  await shop.owner.addProduct({
    title: 'Cappuccino',
    options: ['Size'],
    variants: [size('Small', 300), size('Large', 400)],
    extras: [{ title: 'Milk', min: 0, max: 1, choices: [{ id: 'oat', title: 'Oat', price: 50 }] }],
  });
  const owner = await open(shop, 'owner');
  await owner.click(/^Shop orders/);
  await owner.click('Counter sale');
  for (const _ of [1, 2]) await owner.click(/^Croissant/);
  await expectAccessible(owner.app);
  await owner.named('searchbox', 'Search').fill('cappu');
  await owner.click(/^Cappuccino/);
  await owner.pick('Large');
  await owner.named('checkbox', /Oat/).click();
  await owner.click(/^Add · /);
  await owner.click('Review sale · 3');
  await owner.click('One more: Croissant');
  await owner.pick('Transfer');
  await expectAccessible(owner.app);
  await owner.click('I received $12.90');
  await owner.shows('Sale #1 is recorded');
  expect(await owner.readPdf(/^Receipt/)).toMatch(/At the counter.*Cappuccino/s);
  expect((await shop.owner.get('/staff/orders')).items).toMatchObject([
    { status: 'done', method: 'transfer', lines: [{ quantity: 3 }, { detail: expect.stringMatching(/Large.*Oat/) }] },
  ]);
  await owner.click('Next sale');
  expect(await owner.named('button', /^Review sale/).count()).toBe(0);
});
