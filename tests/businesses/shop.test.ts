import { expect, test } from 'vitest';
import { checkOut, useMiniApp } from '../miniapp/steps.ts';
import { openDesktop } from '../setup/steps.ts';
import { install } from './install.ts';

const open = useMiniApp();

const priceList =
  'Name;Category;Price;Stock\nLinen apron;Kitchen;32,00;5\nOak board;Kitchen;24,50;8\nWool throw;Home;79;2';

async function setUp({ tab, click, goTo, fill, shows, saveSheet }) {
  await goTo('Settings');
  await click(/^Missing: Currency/);
  await tab.getByRole('radio', { name: /^GBP/ }).click();
  await click('Save');

  await click(/Ways to pay/);
  for (const [name, key] of [
    [/^Secret key/, 'sk_live_sandbox'],
    [/^Webhook secret/, 'whsec_sandbox'],
  ]) {
    await click(name);
    await fill('Paste it here', key);
    await saveSheet();
  }
  await click('Back');

  await click(/Pickup and delivery/);
  await click('Add a zone');
  await fill('Name', 'South London');
  await fill('Fee, GBP', '4');
  await fill('Postcodes', 'SW, SE');
  await saveSheet();
  await tab.getByRole('switch', { name: 'Pickup' }).click();

  await goTo('Products');
  await click('Import a file');
  const buffer = Buffer.from(priceList);
  await tab.locator('input[type=file]').setInputFiles({ name: 'prices.csv', mimeType: 'text/csv', buffer });
  await click('Import 3 products');
  await shows(/New products:\s3/);

  await goTo('Coupons');
  await click('Add a coupon');
  await fill('Code', 'hello');
  await fill('Discount', '25');
  await saveSheet();
  await goTo('Settings');
  await shows('Your shop is ready to sell');
}

test('an online shop goes from an empty install to a parcel paid by card, run from a desktop browser', async () => {
  const shop = await install();
  const phone = await open(shop, 'owner');
  await phone.press('Close Mini App');
  await phone.say('/office');
  const office = await openDesktop(phone);
  await setUp(office);
  await office.goTo('Shop orders');

  const alice = await open(shop, 'alice');
  await checkOut(alice, 'Linen apron');
  await alice.fill('Postcode', 'SW9 8HE');
  await alice.fill('Address', '5 Elm Road');
  await alice.fill('Phone', '+44 20 7946 0000');
  await alice.click('Coupon');
  await alice.fill(/^Code/, 'hello');
  await alice.click('Apply');
  await alice.mainButton('Place order · £28.00').click();
  await alice.mainButton('Pay £28.00').click();
  await alice.browser.getByRole('button', { name: 'Pay £28.00' }).click();
  await alice.browser.getByRole('link', { name: 'Back to Telegram' }).waitFor();
  await alice.press('Close browser');

  await office.click('Accept');
  await office.click('Shipped');
  await office.fill('Tracking', 'RM123456789GB');
  await office.click('Shipped');
  await alice.shows('RM123456789GB');
  await office.click('Done');
  await office.shows('No open orders');
  await alice.shows('Completed');
  expect(await alice.readPdf(/^Receipt/)).toMatch(/Linen apron.*£32\.00.*Total £28\.00/s);

  await alice.click('Order again');
  await alice.mainButton('Check out').click();
  await expect.poll(() => alice.named('textbox', 'Address').inputValue()).toBe('5 Elm Road');
  expect(await alice.named('textbox', 'Phone').inputValue()).toBe('+44 20 7946 0000');

  await office.goTo('Texts');
  const languages = office.tab.getByRole('radiogroup', { name: 'Language' });
  expect(await languages.evaluate((strip) => strip.scrollWidth - strip.clientWidth)).toBe(0);
}, 180_000);
