import { expect, test } from 'vitest';
import { mugShop } from '../money/support.ts';
import { minutes } from '../support/durations.ts';
import { csvOf, figuresOf, made, rowsOf, sheetsOf, unzipped } from './support.ts';

const always = { from: '2020-01-01', to: '2099-12-31' };
const everything = `/staff/dashboard?${new URLSearchParams(always)}`;

const ledgerOf = (owner) => csvOf(owner, { kind: 'ledger', ...always });
const summaryOf = (ledger) => Object.fromEntries(ledger.Summary.slice(1));

test('a fee that Stripe works out late is missing from the ledger, which says so, and is in the next one', async () => {
  const { owner, bought, quiet, skip } = await mugShop();
  const { intent } = await bought();
  await quiet();
  const early = await made(owner, { kind: 'ledger', format: 'csv', ...always });
  expect(early.bytes.toString()).toContain('Payments whose Stripe fee is not known yet: 1.');
  await skip(minutes(5));
  const ledger = await ledgerOf(owner);
  expect(ledger['Receipts and credit notes'][1].slice(1)).toEqual([
    'R-000001',
    'Receipt',
    '1',
    'Stripe',
    intent,
    '10.00',
    '0.00',
    '10.00',
    '-0.59',
  ]);
  expect(summaryOf(ledger)).toMatchObject({ 'Stripe fees': '-0.59', 'Kept by the shop': '9.41' });
});

test("a fee in the account's other currency is never added to the sale's", async () => {
  const { owner, bought, quiet, skip, stripe } = await mugShop();
  await bought();
  await quiet();
  await skip(minutes(5));
  stripe.events();
  Object.assign(Object.values(stripe.state.transactions)[0], { currency: 'jpy', fee: 88 });
  const ledger = await ledgerOf(owner);
  expect(ledger['Receipts and credit notes'].slice(1).map((row) => row.at(-1))).toEqual(['JPY -88', '0.00']);
  expect(summaryOf(ledger)['Kept by the shop']).toBe('10.00');
  expect(ledger['Summary · JPY']).toContainEqual(['Stripe fees', '-88']);
});

test('a lost dispute is a loss beside the sales, and a won one costs only its fee', async () => {
  const { owner, bought, quiet, stripe, skip } = await mugShop();
  for (const outcome of ['lost', 'won']) {
    const dispute = stripe.dispute((await bought()).intent, 700);
    await quiet();
    stripe.closeDispute(dispute.id, outcome);
    await quiet();
  }
  await skip(minutes(5));
  const ledger = await ledgerOf(owner);
  expect(ledger['Disputes and other money'].slice(1, -1).map((row) => [row[1], row[2], row[5], row[6]])).toEqual([
    ['Dispute fee', '1', '', '-15.00'],
    ['Dispute lost', '1', '-7.00', ''],
    ['Dispute fee', '2', '', '-15.00'],
  ]);
  expect(summaryOf(ledger)).toMatchObject({
    Sales: '20.00',
    'Dispute losses': '-7.00',
    'Stripe fees': '-31.18',
    'Kept by the shop': '-18.18',
  });
  const sales = await owner.get(everything);
  expect(figuresOf(sales)['Net sales']).toBe(2000);
  expect(rowsOf(sales, 'Summary')).toContainEqual(['Dispute losses', -700, 0]);
});

test('cash that was taken twice is in the drawer, and in no sale, until it is given back', async () => {
  const { owner, alice, mug, quiet, attention, refund, bought } = await mugShop({ settings: { cash: true } });
  const close = async () => figuresOf(await owner.get('/staff/day-close'));
  const { id } = await alice.order(mug, { method: 'cash' });
  await alice.order(mug, { method: 'cash', quantity: 2 });
  await bought();
  await owner.post(`/staff/orders/${id}/charges`, { method: 'cash' });
  await owner.post(`/staff/orders/${id}/charges`, { method: 'cash', surplus: true });
  await quiet();
  await refund(id, { amount: 300 });
  await quiet();
  expect(await close()).toEqual({ 'Cash to count': 1700, 'Card and online': 1000, 'Open orders': 3 });
  expect(
    rowsOf(await owner.get('/staff/day-close'), 'Open orders')
      .at(-1)
      .slice(-2),
  ).toEqual([4000, 2000]);

  await owner.post(`/staff/attention/${(await attention())[0].id}/refunded`);
  await quiet();
  expect((await close())['Cash to count']).toBe(700);
  expect(figuresOf(await owner.get(everything))['Net sales']).toBe(1700);
  const others = (await ledgerOf(owner))['Disputes and other money'].slice(1);
  expect(others.map((row) => [row[1], row[5]])).toEqual([
    ['Payment with no sale', '10.00'],
    ['Given back, no credit note', '-10.00'],
    ['', '0.00'],
  ]);
});

test("a payment of the wrong amount and its return are in the ledger and no sale, as is that return's failure", async () => {
  const { owner, alice, mug, quiet, stripe } = await mugShop();
  const { paymentUrl } = await alice.order(mug);
  stripe.faults.next('wrongAmount');
  stripe.pay(paymentUrl);
  await expect.poll(() => stripe.ledger().refunds).toHaveLength(1);
  await quiet();
  stripe.failRefund(stripe.ledger().refunds[0].id);
  await quiet();
  const ledger = await ledgerOf(owner);
  expect(ledger['Disputes and other money'].slice(1, -1).map((row) => [row[1], row[5]])).toEqual([
    ['Payment with no sale', '9.99'],
    ['Given back, no credit note', '-9.99'],
    ['Giving back failed', '9.99'],
  ]);
  expect(summaryOf(ledger)).toMatchObject({ Sales: '0.00', Refunds: '0.00', 'Money with no sale': '9.99' });
});

test('a card refund that failed and was handed over counts once, and the day close points it out', async () => {
  const { owner, bought, quiet, refund, stripe, attention } = await mugShop();
  await refund((await bought()).id, { amount: 400 });
  await quiet();
  stripe.failRefund(stripe.ledger().refunds[0].id);
  await quiet();
  expect(figuresOf(await owner.get(everything))).toMatchObject({ 'Net sales': 1000, Orders: 1, Refunds: 0 });
  await owner.post(`/staff/attention/${(await attention())[0].id}/refunded`);
  await quiet();
  expect(figuresOf(await owner.get(everything))).toMatchObject({ 'Net sales': 600, Orders: 1, Refunds: 400 });
  expect((await owner.get('/staff/day-close')).notes.join()).toContain('Staff gave back $4.00');
});

test('payments with test keys are in no report, and each says how many it left out', async () => {
  const { owner, bought, quiet, mug } = await mugShop({ stripeKey: 'sk_test_sandbox' });
  await bought();
  await owner.post('/staff/sales', {
    items: [{ variant: mug, quantity: 2, extras: [] }],
    method: 'cash',
    expectedTotal: 2000,
  });
  await quiet();
  const sales = await owner.get(everything);
  expect(figuresOf(sales)).toMatchObject({ 'Net sales': 2000, Orders: 1 });
  expect(rowsOf(sales, 'By product')[0]).toEqual(['Mug', 2, 0, 2000, 0, 2000]);
  expect(sales.notes).toContain('Test documents that are left out: 1.');
  expect(figuresOf(await owner.get('/staff/day-close'))).toEqual({
    'Cash to count': 2000,
    'Card and online': 0,
    'Open orders': 0,
  });
  expect(summaryOf(await ledgerOf(owner))['Kept by the shop']).toBe('20.00');
  expect(Object.keys(unzipped((await made(owner, { kind: 'documents', ...always })).bytes))).toEqual(['R-000001.pdf']);
});

test("sales in the shop's former currency keep it", async () => {
  const { owner, bought, quiet } = await mugShop({ price: 10_000 });
  await bought();
  await owner.put('/staff/currency', { currency: 'JPY', relabel: true });
  await bought();
  await quiet();
  const { figures } = await owner.get(everything);
  expect(figures.filter(({ label }) => label.startsWith('Net'))).toMatchObject([
    { label: 'Net sales', currency: 'JPY', value: 100 },
    { label: 'Net sales · USD', currency: 'USD', value: 10_000 },
  ]);
});

test('the stock report counts what is on hand, held and free, at its price', async () => {
  const { owner, alice, mug, bought } = await mugShop();
  await owner.addProduct({ title: 'Uncounted' });
  await bought();
  await alice.order(mug, { quantity: 3 });
  expect((await csvOf(owner, { kind: 'stock' })).Stock.slice(1)).toEqual([
    ['Mug', '', '', '4', '3', '1', '10.00', '40.00'],
    ['Total', '', '', '4', '3', '1', '', '40.00'],
  ]);
});

test('what users typed stays text in a spreadsheet, wherever it stands', async () => {
  const { owner } = await mugShop({ stock: null, settings: { name: '=1+1', legalName: '@SUM(1)' } });
  const titles = ['+cmd|"/c calc"!A1', '-2+3', 'a;=b', '<t>&amp;</t>', 'bell\u0007'];
  for (const title of titles) await owner.addProduct({ title, stock: 1 });
  const csv = (await made(owner, { kind: 'stock', format: 'csv' })).bytes.toString();
  for (const cell of ["'=1+1", `"'+cmd|""/c calc""!A1"`, "'-2+3", '"a;=b"']) expect(csv).toContain(`${cell},`);

  const { bytes } = await made(owner, { kind: 'stock', format: 'xlsx' });
  const [stock, about] = await sheetsOf(bytes);
  expect(stock.data.slice(1, -1).map(([title]) => title)).toEqual([...titles.slice(0, -1), 'bell']);
  expect(about.data.flat()).toEqual(expect.arrayContaining(['=1+1', '@SUM(1)']));
  expect(Buffer.concat(Object.values(unzipped(bytes))).toString()).not.toMatch(/<f[ >]/);
});
