import { expect, test } from 'vitest';
import { pdfText } from '../support/pdf.ts';
import { csvTables, figuresOf, made, rowsOf, sheetsOf, unzipped } from './support.ts';
import { tradeForAMonth } from './trade.ts';

const march = { from: '2031-03-01', to: '2031-03-31' };

const sum = (lines, name) => lines.reduce((total, line) => total + line[name], 0);
const minus = (amount) => 0 - amount;
const euros = (cents) => (cents / 100).toLocaleString('en', { style: 'currency', currency: 'EUR' });

function totalsOf(lines) {
  const [sold, rest] = [lines.filter(({ sold }) => sold), lines.filter(({ sold }) => !sold)];
  const of = (name) => sum(lines, name);
  return {
    ...{ orders: sold.length, gross: of('gross'), discounts: minus(of('discount')), delivery: of('delivery') },
    ...{
      taxAdded: of('taxAdded'),
      sales: sum(sold, 'total'),
      refunds: sum(rest, 'total'),
      net: of('total'),
      tax: of('tax'),
    },
  };
}

/** Every amount of a screen's tables is in the CSV and the workbook in the same place, and in the PDF's text. */
async function expectFilesToAgree(owner, asked, { tables }) {
  const file = async (format) => (await made(owner, { ...asked, format })).bytes;
  const [csv, sheets, printed] = [
    csvTables(await file('csv')),
    await sheetsOf(await file('xlsx')),
    pdfText(await file('pdf')),
  ];
  expect(Object.keys(csv)).toEqual(tables.map(({ title }) => title));
  for (const [place, { title, columns, rows, totals }] of tables.entries()) {
    for (const [row, cells] of [...rows, ...totals].entries()) {
      for (const [index, cell] of cells.entries()) {
        if (typeof cell !== 'number' || columns[index].type !== 'money') continue;
        const inEuros = columns[index].currency === 'EUR';
        expect(csv[title][row + 1][index], title).toBe(inEuros ? (cell / 100).toFixed(2) : String(cell));
        expect(sheets[place].data[row + 1][index], title).toBe(inEuros ? cell / 100 : cell);
        if (inEuros) expect(printed, title).toContain(euros(cell));
      }
    }
  }
  return { csv, sheets };
}

test("a month's reports come to what was traded, in every format", { timeout: 400_000 }, async () => {
  const { owner, books, stripe } = await tradeForAMonth();
  const inMarch = books.filter(({ day }) => day.startsWith('2031-03'));
  const lines = inMarch.filter(({ currency }) => currency === 'EUR');
  const [now, before] = [totalsOf(lines), totalsOf(books.filter(({ day }) => day.startsWith('2031-02')))];
  const dashboard = () => owner.get(`/staff/dashboard?${new URLSearchParams(march)}`);
  const sales = await dashboard();

  expect(figuresOf(sales)).toEqual({
    ...{ 'Net sales': now.net, Orders: 31, Refunds: -now.refunds, Tax: now.tax },
    ...{ 'Net sales · Stars': 100, 'Orders · Stars': 3 },
  });
  expect(rowsOf(sales, 'Summary').map(([, ...amounts]) => amounts)).toEqual([
    ...['gross', 'discounts', 'delivery', 'taxAdded', 'sales', 'refunds', 'net'].map((name) => [
      now[name],
      before[name],
    ]),
    [-now.tax, -before.tax],
    [now.net - now.tax, before.net - before.tax],
  ]);
  expect(now.gross + now.discounts + now.delivery + now.taxAdded).toBe(now.sales);

  const dayRow = (label, { sales: _, ...figures }) => [label, ...Object.values(figures)];
  const days = [...Map.groupBy(lines, ({ day }) => day)].map(([day, own]) => dayRow(day, totalsOf(own)));
  expect(rowsOf(sales, 'By day')).toEqual([...days, dayRow('Total', now)]);
  expect(sales.charts[0].series[0].values).toEqual(days.map((row) => row.at(-2)));

  const rateRow = (percent) => {
    const own = lines.flatMap(({ rates }) => rates.filter(({ rate }) => rate === percent));
    return [percent * 10_000, sum(own, 'net'), sum(own, 'tax'), sum(own, 'net') + sum(own, 'tax')];
  };
  expect(rowsOf(sales, 'Tax by rate')).toEqual([
    rateRow(7),
    rateRow(19),
    ['Total', now.net - now.tax, now.tax, now.net],
  ]);

  const methodRow = (label, { orders, sales, refunds, net }) => [label, orders, sales, refunds, net];
  const paidBy = (way) => totalsOf(lines.filter(({ method }) => method === way));
  expect(rowsOf(sales, 'By payment method')).toEqual([
    methodRow('Stripe', paidBy('stripe')),
    methodRow('Cash', paidBy('cash')),
    methodRow('Total', now),
  ]);

  const products = rowsOf(sales, 'By product');
  const units = (name) =>
    sum(
      lines.filter(({ title, sold }) => sold && title === name),
      'quantity',
    );
  expect(Object.fromEntries(products.slice(0, 4).map(([name, sold]) => [name, sold]))).toEqual({
    ...{ Lamp: units('Lamp'), '=SUM(A1:A9)': units('=SUM(A1:A9)'), Bread: units('Bread'), Delivery: 0 },
  });
  expect(products.at(-1).slice(3)).toEqual([now.sales, now.refunds, now.net]);
  // This period has a whole month with a day on each side, and room for only one product.
  const whole = await owner.get('/staff/dashboard?from=2031-02-28&to=2031-04-01&products=1');
  expect(rowsOf(whole, 'By product').map(([name]) => name)).toEqual([
    'Lamp',
    'All other products',
    'Delivery',
    'Total',
  ]);
  expect(rowsOf(whole, 'By product').at(-1).at(-1)).toBe(
    totalsOf(books.filter(({ currency }) => currency === 'EUR')).net,
  );

  const { csv, sheets } = await expectFilesToAgree(owner, { kind: 'sales', ...march }, sales);
  expect(csv['By product'].map(([name]) => name)).toContain("'=SUM(A1:A9)");
  expect(sheets.flatMap(({ data }) => data.map(([name]) => name))).toContain('=SUM(A1:A9)');
  const close = await owner.get('/staff/day-close?day=2031-03-26');
  expect(figuresOf(close)['Cash to count']).toBe(
    sum(
      lines.filter(({ day, method }) => day === '2031-03-26' && method === 'cash'),
      'total',
    ),
  );
  await expectFilesToAgree(owner, { kind: 'close', to: '2031-03-26' }, close);

  const ledger = csvTables((await made(owner, { kind: 'ledger', format: 'csv', ...march })).bytes);
  const entries = ledger['Receipts and credit notes'].slice(1, -1);
  const cents = (text) => Math.round(Number(text) * 100);
  expect(entries.map((row) => [row[0], cents(row[7]), cents(row[8])])).toEqual(
    lines.map(({ day, tax, total }) => [day, tax, total]),
  );
  const fees = Object.values(stripe.state.charges).map(({ payment_intent, balance_transaction }) => [
    payment_intent,
    stripe.state.transactions[balance_transaction]?.fee,
  ]);
  const byCard = entries.filter((row) => row[2] === 'Receipt' && row[4] === 'Stripe');
  expect(byCard.map((row) => [row[5], -cents(row[9])])).toEqual(fees.slice(1, -1));

  const files = unzipped((await made(owner, { kind: 'documents', ...march })).bytes);
  expect(Object.keys(files)).toHaveLength(inMarch.length);
  for (const row of entries) expect(pdfText(files[`${row[1]}.pdf`])).toContain(euros(Math.abs(cents(row[8]))));

  await owner.patch('/staff/settings', { timezone: 'Pacific/Auckland' });
  expect(await dashboard()).toEqual(sales);
});
