import { expect, test } from 'vitest';
import { usePhones } from '../support/browser.ts';
import { pdfText } from '../support/pdf.ts';
import { startShop } from '../support/shop.ts';

const openPhone = usePhones();

test('in a browser, a customer buys in the chat alone and the owner hands the order over', async () => {
  const { sandbox, people, telegram } = await startShop({ cafe: true, webhooks: false });
  const alice = await openPhone(sandbox.origin, 'alice');
  await alice.press('START');
  for (const label of ['Menu', 'Coffee', 'Flat white', 'Large', 'Add to cart · $4.20', '+']) await alice.tap(label);
  await alice.chat.getByText('2 in cart').waitFor();
  await alice.say('croissant');
  for (const label of ['Croissant', 'Add to cart', 'Cart · $11.20', 'Checkout', /💳 Card$/, 'Pay $11.20'])
    await alice.tap(label);
  await alice.browser.getByRole('button', { name: /^Pay/ }).first().click();

  const { document } = await people.alice.sees(/\.pdf$/);
  await alice.chat.getByText(document.file_name).waitFor({ state: 'attached' });
  const receipt = pdfText(telegram.file(document.file_id).bytes);
  expect(receipt).toMatch(/Flat white.*\$8\.40.*Croissant.*\$2\.80.*Total \$11\.20/);

  const owner = await openPhone(sandbox.origin, 'owner');
  await owner.tap('Ready');
  await owner.chat.getByText('Ready for pickup').waitFor();
  await owner.tap('Done');
  await alice.chat.getByText('Order #1 is completed').waitFor({ state: 'attached' });
});
