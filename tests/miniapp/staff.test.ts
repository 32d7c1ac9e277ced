import { expect, test } from 'vitest';
import { startShop } from '../support/shop.ts';
import { checkOut, openOrder, useMiniApp } from './steps.ts';

const open = useMiniApp();

async function collect(_, owner) {
  await owner.click('Mark as paid');
  await owner.click('I received $2.80');
}

async function payOnStripe(buyer) {
  await buyer.mainButton('Pay $2.80').click();
  await buyer.browser.getByRole('button', { name: 'Pay $2.80' }).click();
  await buyer.browser.getByRole('link', { name: 'Back to Telegram' }).waitFor();
  await buyer.press('Close browser');
}

const payInvoice = (buyer) => buyer.payInvoice();

test.each([
  { method: 'Card', pay: payOnStripe, refund: 'Refund $2.80', sent: [1, 0] },
  { method: 'Card in Telegram', pay: payInvoice, refund: 'I gave back $2.80', sent: [0, 0] },
  { method: 'Telegram Stars', title: 'Home brewing guide', pay: payInvoice, refund: 'Refund ★ 50', sent: [0, 1] },
  { method: 'Cash on handover', pay: collect, refund: 'I gave back $2.80', sent: [0, 0] },
  { method: 'Bank transfer', pay: collect, refund: 'I gave back $2.80', sent: [0, 0] },
])(
  "$method: bought, and refunded from the order's page",
  async ({ method, title = 'Croissant', pay, refund, sent }) => {
    const shop = await startShop({ cafe: true });
    const [alice, owner] = await Promise.all([open(shop, 'alice'), open(shop, 'owner')]);
    await checkOut(alice, title);
    await alice.pick(method);
    await alice.mainButton('Place order').click();
    await openOrder(owner);
    await pay(alice, owner);
    await alice.shows(/^Receipt/);

    await owner.click('Refund');
    await owner.click(refund);
    await owner.shows('Returned');
    await alice.shows(/^Credit note/);
    expect([shop.stripe, shop.telegram].map((provider) => provider.ledger().refunds.length)).toEqual(sent);
  },
);

/** The owner's phone, on the page of an order of three mugs that was paid by card. */
async function paidOrder(options = {}) {
  const shop = await startShop(options);
  const mug = await shop.owner.addProduct({ stock: 5 });
  const buyer = await shop.newcomer();
  const order = await buyer.order(mug, { quantity: 3 });
  const { payment_intent: intent } = shop.stripe.pay(order.paymentUrl);
  await buyer.waitFor(order.id, { paid: true });
  const owner = await open(shop, 'owner');
  await openOrder(owner);
  return { shop, owner, intent };
}

test('a refund by line restocks, and one by amount cannot pass what is left', async () => {
  const { shop, owner } = await paidOrder();
  await owner.click('Refund');
  await owner.pick('Items');
  await owner.click('One more: Mug');
  await owner.fill('Reason', 'Chipped');
  await owner.named('checkbox', 'back in stock').check();
  await owner.click('Refund $10.00');
  expect(await owner.readPdf(/^Credit note/)).toContain('Chipped');
  expect((await shop.owner.get('/products')).items[0].variants[0].available).toBe(3);

  await owner.click('Refund');
  await owner.pick('Amount');
  await owner.fill('Amount', '20.01');
  await owner.shows('That is more than is left to refund.');
  await owner.fill('Amount', '2,5');
  await owner.click('Refund $2.50');
  await expect.poll(() => shop.stripe.ledger().refunds.map(({ amount }) => amount)).toEqual([1000, 250]);
});

test('money that came twice needs attention until staff have given it back', async () => {
  const { shop, owner } = await paidOrder();
  await owner.click('Record a late or second payment');
  await owner.click('I received $30.00');
  await owner.shows('Give $30.00 back to the customer yourself');
  await owner.press('Back');
  await owner.press('Back');
  await owner.click('Needs attention 1');
  await expect.poll(() => owner.named('region', 'Needs attention').innerText()).toMatch(/^Order #1/);
  await owner.click('I gave it back');
  await owner.shows('All settled');
  expect((await shop.owner.get('/staff/attention')).items).toEqual([]);
});

test('a dispute shows on its order as it arrives, and takes the place of its steps until it is dismissed', async () => {
  const { shop, owner, intent } = await paidOrder();
  await owner.shows('Payments and refunds');
  shop.stripe.dispute(intent);
  await owner.shows("The customer's bank disputes $30.00");
  await owner.shows(/^Dispute$/);
  await expect.poll(() => owner.named('button', /^Accept$/).count()).toBe(0);
  await owner.press('Back');
  await owner.named('radiogroup', 'Shop orders').getByRole('radio').first().click();
  await owner.shows('On hold: payment disputed');
  const [{ id }] = (await shop.owner.get('/staff/attention')).items;
  await shop.owner.post(`/staff/attention/${id}/dismiss`);
  await owner.shows(/^Accept$/);
});

test('an order paid with test keys is marked for staff', async () => {
  const { owner } = await paidOrder({ stripeKey: 'sk_test_sandbox' });
  await owner.shows('It was paid with test keys');
});
