import { expect, test } from 'vitest';
import { pdfText } from '../support/pdf.ts';
import { startShop } from '../support/shop.ts';
import { buttonsOf, checkOut, dataOf, textsOf } from './steps.ts';

test.for([
  ['polling', false],
  ['webhook', true],
])('a whole purchase works in the chat by %s', async ([, webhooks]) => {
  const { people, stripe, telegram, logged } = await startShop({ cafe: true, webhooks });
  const { alice, owner } = people;
  alice.say('/start');
  expect(buttonsOf(await alice.sees('Welcome to Tillroll Cafe')).includes('🛍 Open the shop')).toBe(webhooks);
  for (const label of ['Menu', 'Coffee', 'Flat white', 'Large', 'Add to cart · $4.20', '+']) await alice.tap(label);
  expect((await alice.sees('Size: Large')).photo).toBeDefined();
  for (const label of ['Cart · $8.40', 'Checkout', '💳 Card']) await alice.tap(label);
  stripe.pay((await alice.tap('Pay $8.40')).url);

  const { document } = await alice.sees(/\.pdf$/);
  expect(pdfText(telegram.file(document.file_id).bytes)).toMatch(/Flat white.*\$8\.40/);
  await alice.sees('Order #1 is paid');
  expect(alice.messages().flatMap(buttonsOf)).not.toContain('Pay $8.40');

  const ticket = await owner.sees(/New order #1.*Alice Hartley.*2 × Flat white/s);
  for (const label of ['Accept', 'Ready', 'Done']) await owner.tap(label);
  expect((await owner.sees('Completed')).message_id).toBe(ticket.message_id);
  await alice.sees('is completed');
  expect(textsOf(alice, /is being prepared|is ready for pickup/)).toHaveLength(2);
  expect(logged.join()).not.toMatch(/Alice|7100000001|secret-of-the-test-bot/);
});

test('delivery asks for what is missing, and shows the coupon, fee and tax before the order', async () => {
  const { people, owner } = await startShop({ cafe: true, settings: { taxIncluded: false } });
  const { alice } = people;
  await checkOut(alice, 'espresso', 3);
  await alice.tap('Delivery');
  expect(buttonsOf(await alice.sees('Add a delivery address'))).not.toContain('💳 Card');
  async function answer(label, typed, reply) {
    await alice.tap(label);
    alice.say(typed);
    return alice.sees(reply);
  }
  await answer('Address', '5 Elm Road', 'Add a phone number');
  await answer('Phone', 'soon', 'does not look like a phone number');
  alice.say('+44 20 7946 0000');
  await alice.sees('Phone: +44');
  await answer('Company', 'Hartley Ltd', 'Company: Hartley Ltd');
  await answer('Tax ID', 'GB123', 'Tax ID: GB123');
  const { text } = await answer('Coupon', 'welcome', 'Discount (WELCOME)');
  expect(text).toContain('Subtotal: $7.20\nDiscount (WELCOME): −$0.72\nDelivery: $2.50\nTax: $0.65\nTotal: $9.63');
  expect(text).toContain('you accept the /terms');
  await alice.tap('Cash');
  await alice.sees('Please pay $9.63');
  expect((await owner.get('/staff/orders')).items).toMatchObject([{ fulfilment: { address: '5 Elm Road' } }]);
});

test('a command closes the open question, so the next word is a search', async () => {
  const { alice } = (await startShop({ cafe: true })).people;
  await checkOut(alice, 'espresso');
  await alice.tap('Note');
  alice.say('/help');
  alice.say('latte');
  expect(buttonsOf(await alice.sees('Found for “latte”'))).toHaveLength(3);
});

test('two taps on a way to pay make one order and one card', async () => {
  const { people, owner } = await startShop({ cafe: true });
  const { alice } = people;
  const checkout = await checkOut(alice, 'espresso');
  const answers = await Promise.all([1, 2].map(() => alice.sendCallback(checkout, dataOf(checkout, 'Cash'))));
  expect(answers.map(({ text }) => text)).toEqual([undefined, undefined]);
  expect((await owner.get('/staff/orders')).items).toHaveLength(1);
  expect(textsOf(alice, /^Order #1\n/)).toHaveLength(1);
});

test('a total that changed is shown before it is ordered', async () => {
  const { people, owner } = await startShop({ cafe: true });
  const { alice } = people;
  await checkOut(alice, 'espresso');
  await owner.patch('/staff/settings', { taxIncluded: false });
  expect((await alice.tap('Cash')).text).toContain('The total has changed to $2.64');
  expect((await owner.get('/staff/orders')).items).toEqual([]);
  await alice.sees('Total: $2.64');
  await alice.tap('Cash');
  await alice.sees('Please pay $2.64');
});

test('a way to pay that cannot take the total says why', async () => {
  const { people, owner } = await startShop({ settings: { cash: true } });
  await owner.addProduct({ title: 'Sticker', price: 20 });
  expect((await checkOut(people.alice, 'sticker')).text).toContain('Card: This way to pay starts at $0.50');
  expect(await people.alice.tap('Card')).toMatchObject({ alert: true });
});

test('a free order needs no way to pay', async () => {
  const { people, owner } = await startShop();
  await owner.addProduct({ title: 'Sample', price: 0 });
  await checkOut(people.alice, 'sample');
  await people.alice.tap('Place order');
  expect((await people.alice.sees('is confirmed')).text).not.toContain('pay');
});

test('a mixed cart becomes two orders, and digital goods come again on request', async () => {
  const { people } = await startShop({ cafe: true });
  const { alice } = people;
  await checkOut(alice, 'brewing');
  expect((await checkOut(alice, 'espresso')).text).toContain('second order');
  await alice.tap('Cash');
  await alice.tap('Telegram Stars');
  expect(await alice.payInvoice((await alice.tap('Pay ★ 50')).url)).toMatchObject({ status: 'paid' });
  await alice.sees('cafe.example/brewing-guide');
  await alice.tap('My goods');
  expect(textsOf(alice, /cafe\.example\/brewing-guide/)).toHaveLength(2);
});

test('a bought file arrives as a document', async () => {
  const { people, owner, as, telegram } = await startShop();
  const { alice } = people;
  const { file } = await owner.post('/staff/uploads/file', new TextEncoder().encode('chapter one'));
  const book = await owner.addProduct({ digital: { type: 'file', stars: 5, file, fileName: 'book.txt' } });
  alice.allowWriting();
  await alice.payInvoice((await (await as(alice)).order(book, { method: 'stars' })).paymentUrl);
  const { document } = await alice.sees('book.txt');
  expect(Buffer.from(telegram.file(document.file_id).bytes).toString()).toBe('chapter one');
});

test('a buyer switches to a transfer, gets its QR code, and can cancel', async () => {
  const { alice } = (await startShop({ cafe: true })).people;
  await checkOut(alice, 'espresso');
  for (const label of ['💳 Card', 'Pay another way', 'Bank transfer']) await alice.tap(label);
  expect((await alice.sees('scan this')).photo).toBeDefined();
  await alice.sees(/Transfer \$2\.40 and mention order #1.*sample account/s);
  await alice.tap('Cancel order');
  await alice.tap('Yes, cancel it');
  await alice.sees('Order #1 is cancelled');
  alice.say('/orders');
  expect(buttonsOf(await alice.sees('Your orders'))).toEqual(['#1 · $2.40 · ✖️ Cancelled']);
});

test('a delayed payment shows as processing, with no pay button', async () => {
  const { people, stripe } = await startShop({ cafe: true });
  const { alice } = people;
  await checkOut(alice, 'espresso');
  await alice.tap('💳 Card');
  const { url } = await alice.tap('Pay $2.40');
  stripe.pay(url, { delayed: true });
  await alice.sees('The payment for order #1 is processing');
  expect(alice.messages().flatMap(buttonsOf).join()).not.toContain('Pay');
  stripe.settleDelayed(url, true);
  await alice.sees('Order #1 is paid');
});
