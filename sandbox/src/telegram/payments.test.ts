import { expect, onTestFinished, test, vi } from 'vitest';
import { botToken, setUp } from './testing.ts';

const stars = { title: 'Guide', description: 'A PDF', payload: 'order-1', currency: 'XTR', prices: price(50) };
const card = { ...stars, currency: 'USD', provider_token: '1:TEST:x', prices: price(450) };

function price(amount) {
  return [{ label: 'Total', amount }];
}

async function setUpSeller(refusal) {
  const sandbox = await setUp();
  const seen = [];
  sandbox.bot.on('pre_checkout_query', (c) => c.answerPreCheckoutQuery(!refusal, { error_message: refusal }));
  sandbox.bot.on([':successful_payment', ':refunded_payment'], (c) => seen.push(c.msg));
  void sandbox.bot.start();
  return { ...sandbox, seen };
}

test('a Stars payment is refunded once, under its own charge id', async () => {
  const { api, alice, people, telegram, seen } = await setUpSeller();
  await api.raw.sendInvoice({ chat_id: alice.id, ...stars });
  const { chargeId } = (await alice.tap('Pay')).payment;
  await expect(api.refundStarPayment(people.boris.id, chargeId)).rejects.toThrow('CHARGE_NOT_FOUND');
  await api.refundStarPayment(alice.id, chargeId);
  await expect(api.refundStarPayment(alice.id, chargeId)).rejects.toThrow('CHARGE_ALREADY_REFUNDED');

  const details = { telegram_payment_charge_id: chargeId, total_amount: 50, invoice_payload: 'order-1' };
  await expect.poll(() => seen).toMatchObject([{ successful_payment: details }, { refunded_payment: details }]);
  expect(telegram.ledger()).toMatchObject({ payments: [{ chargeId, amount: 50 }], refunds: [{ chargeId }] });
  expect((await api.getStarTransactions()).transactions).toMatchObject([
    { id: chargeId, source: { invoice_payload: 'order-1' } },
    { id: chargeId, receiver: { user: { id: alice.id } } },
  ]);
});

test("a provider's payment is in the ledger, but cannot be listed or refunded", async () => {
  const { api, alice, telegram } = await setUpSeller();
  const { chargeId } = await alice.payInvoice(await api.raw.createInvoiceLink(card));
  expect(telegram.ledger().payments).toMatchObject([{ currency: 'USD', amount: 450 }]);
  expect((await api.getStarTransactions()).transactions).toEqual([]);
  await expect(api.refundStarPayment(alice.id, chargeId)).rejects.toThrow('CHARGE_NOT_FOUND');
});

test('a refusal at pre-checkout charges nothing', async () => {
  const { api, alice, telegram } = await setUpSeller('Sold out');
  await api.raw.sendInvoice({ chat_id: alice.id, ...stars });
  expect(await alice.payInvoice()).toEqual({ status: 'failed', error: 'Sold out' });
  expect(telegram.ledger().payments).toEqual([]);
});

test('a pre-checkout query left for ten seconds fails the payment and can no longer be answered', async () => {
  const { api, alice, app } = await setUp();
  const link = await api.raw.createInvoiceLink(stars);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const payment = alice.payInvoice(link);
  await vi.advanceTimersByTimeAsync(10_000);
  expect(await payment).toMatchObject({ status: 'failed' });
  const { id } = (await (await app.request(`/bot${botToken}/getUpdates`)).json()).result.at(-1).pre_checkout_query;
  const late = await app.request(`/bot${botToken}/answerPreCheckoutQuery?ok=true&pre_checkout_query_id=${id}`);
  expect(await late.json()).toMatchObject({
    ok: false,
    error_code: 400,
    description: expect.stringContaining('too old'),
  });
});

test('a payment can be doubled, lost on its way to the bot, or charged back', async () => {
  const { api, alice, telegram, seen } = await setUpSeller();
  const link = await api.raw.createInvoiceLink(stars);
  telegram.faults.payTwice = true;
  await alice.payInvoice(link);
  Object.assign(telegram.faults, { payTwice: false, losePaymentUpdates: true });
  const { chargeId } = await alice.payInvoice(link);
  expect([telegram.chargeback(chargeId), telegram.chargeback(chargeId)]).toEqual([true, false]);
  await expect.poll(() => seen.map((message) => 'refunded_payment' in message)).toEqual([false, false, true]);
  expect(telegram.calls('answerPreCheckoutQuery')).toBe(2);
  expect(new Set(telegram.ledger().payments.map((payment) => payment.chargeId)).size).toBe(3);
  expect(telegram.ledger().refunds).toMatchObject([{ type: 'chargeback', chargeId }]);
});

test.each([
  ['INVOICE_TITLE_INVALID', { ...stars, title: 'x'.repeat(33) }],
  ['INVOICE_PAYLOAD_INVALID', { ...stars, payload: 'я'.repeat(65) }],
  ['STARS_INVOICE_INVALID', { ...stars, prices: [...price(1), ...price(2)] }],
  ['PAYMENT_PROVIDER_INVALID', { ...card, provider_token: '' }],
  ['CURRENCY_INVALID', { ...card, currency: 'ABC' }],
  ['CURRENCY_TOTAL_AMOUNT_INVALID', { ...card, prices: price(20) }],
  ['REPLY_MARKUP_BUY_EMPTY', { ...stars, reply_markup: { inline_keyboard: [[{ text: 'x', callback_data: 'x' }]] } }],
])('an invoice is refused with %s', async (reason, invoice) => {
  const { api, alice } = await setUp();
  await expect(api.raw.sendInvoice({ chat_id: alice.id, ...invoice })).rejects.toThrow(reason);
});
