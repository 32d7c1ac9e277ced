import { expect, test } from 'vitest';
import { startShop } from '../support/shop.ts';
import { checkOut, openOrder, useMiniApp } from './steps.ts';

const open = useMiniApp();

test('a customer buys through the Checkout page, gets the right receipt, and follows the order live', async () => {
  const shop = await startShop({ cafe: true });
  const alice = await open(shop, 'alice');
  await alice.pick('Coffee');
  await alice.click('Iced latte');
  await alice.pick('Large');
  await alice.pick('Oat');
  await alice.click('One more: Iced latte');
  await alice.mainButton('Add to cart · $11.00').click();
  await alice.named('searchbox', 'Search').fill('crois');
  await checkOut(alice, 'Croissant');
  await alice.mainButton('Place order · $13.80').click();
  await alice.mainButton('Pay $13.80').click();
  await alice.browser.getByRole('button', { name: 'Pay $13.80' }).click();
  await alice.browser.getByRole('link', { name: 'Back to Telegram' }).waitFor();
  await alice.press('Close browser');

  expect(await alice.readPdf(/^Receipt/)).toMatch(
    /Iced latte.*\$11\.00.*Large, Oat.*Croissant.*\$2\.80.*Total \$13\.80/,
  );

  const owner = await open(shop, 'owner');
  await openOrder(owner);
  for (const [step, status] of Object.entries({
    Accept: 'Being prepared',
    Ready: 'Ready for pickup',
    Done: 'Completed',
  })) {
    await owner.click(step);
    await alice.shows(status);
  }
});

test('a delivery takes an address, a valid phone, a coupon and company details, and is shipped with tracking', async () => {
  const shop = await startShop({ cafe: true });
  const alice = await open(shop, 'alice');
  await checkOut(alice, 'Avocado toast');
  await alice.pick('Delivery');
  await alice.pick('Cash on handover');
  await alice.mainButton('Place order · $10.00').click();
  await alice.shows('Add a delivery address.');

  await alice.fill('Phone', 'call me');
  await alice.fill('Address', '5 Elm Road');
  await alice.shows('That does not look like a phone number.');
  await alice.click('Coupon');
  await alice.fill('Code', 'nope');
  await alice.click('Apply');
  await alice.shows('There is no such coupon.');
  await alice.fill('Code', 'welcome');
  await alice.click('Apply');
  await alice.click('Company details');
  await alice.fill('Company name', 'Hartley Ltd');
  await alice.click('Apply');
  await alice.click('Read the terms');
  await alice.shows('Nothing is sold');
  await alice.press('Back');
  await alice.fill('Phone', '+44 20 7946 0000');
  await alice.mainButton('Place order · $9.25').click();
  await alice.shows('Confirmed');

  const owner = await open(shop, 'owner');
  await openOrder(owner);
  await owner.shows('+44 20 7946 0000');
  await owner.click('Shipped');
  await owner.fill('Tracking', 'TRACK-42');
  await owner.named('textbox', 'Tracking').press('Enter');
  await alice.shows('TRACK-42');
  await owner.click('Mark as paid');
  await owner.click('I received $9.25');
  expect(await alice.readPdf(/^Receipt/)).toMatch(/Hartley Ltd.*Total \$9\.25/);
});

test('extras keep to their minimum and maximum, and a name with markup is shown as typed', async () => {
  const shop = await startShop({ settings: { cash: true } });
  const choices = (...titles) => titles.map((title) => ({ id: title, title, price: 50 }));
  const title = 'a <b & c_d';
  await shop.owner.addProduct({
    title,
    extras: [
      { title: 'Bread', min: 1, max: 1, choices: choices('Rye', 'White') },
      { title: 'Toppings', min: 0, max: 2, choices: choices('Egg', 'Feta', 'Ham') },
    ],
  });
  const alice = await open(shop, 'alice');
  await alice.click(title);
  expect(await alice.mainButton('Choose: Bread').isDisabled()).toBe(true);
  await alice.pick(/^Rye/);
  await alice.named('checkbox', 'Egg').check();
  await alice.named('checkbox', 'Feta').check();
  expect(await alice.named('checkbox', 'Ham').isDisabled()).toBe(true);
  for (const button of ['Add to cart · $11.50', 'View cart', 'Check out', 'Place order'])
    await alice.mainButton(button).click();
  await alice.shows('Order #1');
  await alice.shows(title);
  await alice.shows('Rye, Egg, Feta');
});

test('a price that changed unseen is shown before anything is ordered', async () => {
  const shop = await startShop({ settings: { cash: true } });
  const mug = await shop.owner.addProduct();
  const alice = await open(shop, 'alice');
  await checkOut(alice, 'Mug');
  await alice.pick('Cash on handover');
  // Behind the shop's back, so that no live event tells of it.
  await alice.page.route('**/api/orders', async (route) => {
    await shop.sql`update variants set price = 1200 where id = ${mug}`;
    await route.continue();
  });
  await alice.mainButton('Place order · $10.00').click();
  await alice.shows('The total is now $12.00');
  expect((await shop.owner.get('/staff/orders')).items).toEqual([]);
  await alice.mainButton('Place order · $12.00').click();
  await alice.shows('Confirmed');
});

test('an order whose answer was lost is not placed twice', async () => {
  const shop = await startShop();
  await shop.owner.addProduct();
  const alice = await open(shop, 'alice');
  await checkOut(alice, 'Mug');
  await alice.page.route('**/api/orders', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await alice.mainButton('Place order').click();
  await alice.shows('Awaiting payment');
  expect((await shop.owner.get('/staff/orders')).items).toHaveLength(1);
});

test('a mixed cart becomes two orders, and a buyer can switch method and cancel', async () => {
  const shop = await startShop({ cafe: true });
  const alice = await open(shop, 'alice');
  await alice.click('Add Home brewing guide');
  await checkOut(alice, 'Croissant');
  await alice.mainButton('Place order · $2.80').click();
  await alice.shows('Awaiting payment');
  await alice.pick('Bank transfer');
  await alice.named('img', 'QR code').waitFor();
  await alice.click('Cancel order');
  await alice.page.getByRole('alertdialog').getByRole('button', { name: 'Cancel order' }).click();
  await alice.shows('The order was cancelled.');

  await alice.click(/^Still in your cart/);
  await alice.mainButton('Check out · ★ 50').click();
  await alice.mainButton('Place order · ★ 50').click();
  await alice.payInvoice();
  await alice.shows('Open link');
});

test('a delayed payment is shown as processing, with no way to pay again', async () => {
  const shop = await startShop({ cafe: true });
  const alice = await open(shop, 'alice');
  await checkOut(alice, 'Croissant');
  await alice.mainButton('Place order').click();
  await alice.mainButton('Pay $2.80').click();
  await alice.browser.getByRole('button', { name: 'delayed' }).click();
  await alice.shows('Payment is processing');
  await alice.press('Close browser');
  await expect.poll(() => alice.mainButton(/Pay|Try again/).count()).toBe(0);
  expect(await alice.app.getByRole('radio').count()).toBe(0);
});

test("a key and a file bought for Stars are on the order's page", async () => {
  const shop = await startShop();
  const { owner } = shop;
  const licence = await owner.addProduct({ title: 'Licence', digital: { type: 'key', stars: 10 } });
  await owner.post(`/staff/variants/${licence}/keys`, { keys: ['KEY-123'] });
  const { file } = await owner.post('/staff/uploads/file', new TextEncoder().encode('Grind finer.'));
  await owner.addProduct({ title: 'Tips', digital: { type: 'file', stars: 5, file, fileName: 'tips.txt' } });
  const alice = await open(shop, 'alice');
  await alice.click('Add Licence');
  await checkOut(alice, 'Tips');
  await alice.mainButton('Place order · ★ 15').click();
  await alice.payInvoice();
  await alice.shows('KEY-123');
  expect(String(await alice.download('tips.txt'))).toBe('Grind finer.');
});

test('a line that sells out in the cart says so, and blocks checkout until it is removed', async () => {
  const shop = await startShop();
  const mug = await shop.owner.addProduct({ stock: 2 });
  const alice = await open(shop, 'alice');
  await alice.click('Add Mug');
  await alice.click('One more: Mug');
  await alice.mainButton('View cart · $20.00').click();
  const api = await shop.as(shop.people.alice);
  await expect.poll(async () => (await api.get('/cart')).total).toBe(2000);
  await (await shop.newcomer()).order(mug, { quantity: 2 });
  await alice.shows('Mug is sold out.');
  await expect.poll(() => alice.mainButton('Check out').isDisabled()).toBe(true);
  await alice.click('One fewer: Mug');
  await alice.shows('Your cart is empty');
});
