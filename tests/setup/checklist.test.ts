import { expect, test } from 'vitest';
import { useMiniApp } from '../miniapp/steps.ts';
import { expectAccessible } from '../support/axe.ts';
import { startShop } from '../support/shop.ts';

const openApp = useMiniApp();

test('a new owner lands on the checklist and works through it', async () => {
  const variables = { STRIPE_SECRET_KEY: '', STRIPE_WEBHOOK_SECRET: '' };
  const shop = await startShop({ currency: null, variables });
  const owner = await openApp(shop, 'owner');
  const { click, fill, named, shows } = owner;
  async function save() {
    await expectAccessible(owner.app);
    await owner.mainButton('Save').click();
  }
  await shows('A few steps before you can sell');
  await click(/^Missing: Currency/);
  await named('searchbox', 'Search').fill('yen');
  await named('radio', /^JPY/).click();
  await save();

  await click(/^To check: Opening hours/);
  await named('switch', 'Always open').click();
  await named('switch', 'Sunday').click();
  await owner.app.getByLabel('Monday: opens').fill('07:30');
  await save();

  await click(/^To check: Tax/);
  await fill('Rate for products, %', '110');
  await shows('Enter a percentage');
  await fill('Rate for products, %', '8,5');
  await save();

  await click(/Pickup and delivery/);
  await click('Add a zone');
  await fill('Name', 'Shibuya');
  await fill('Fee, JPY', '500');
  await fill('Postcodes', '150, 151');
  await click('Save');
  await named('button', /^Shibuya/).waitFor();
  await owner.press('Back');

  await click(/^Missing: Ways to pay/);
  await shows(`${shop.origin}/webhooks/stripe`);
  await click(/^Secret key/);
  await fill('Paste it here', 'sk_live_mistyped');
  await click('Save');
  await shows('Stripe does not accept this key');
  await fill('Paste it here', 'sk_live_sandbox');
  await click('Save');
  await named('button', 'Secret key Saved').waitFor();
  await expectAccessible(owner.app);
  await owner.press('Back');

  await shop.owner.addProduct();
  await shows('Your shop is ready to sell');
  await expectAccessible(owner.app);
  const settings = await shop.owner.get('/staff/settings');
  expect(settings).toMatchObject({
    currency: 'JPY',
    taxRate: 85_000,
    zones: [{ fee: 500, postcodes: ['150', '151'] }],
  });
  expect(settings.hours.map(({ opens }) => opens)).toEqual(['07:30', ...Array(5).fill('09:00')]);
});
