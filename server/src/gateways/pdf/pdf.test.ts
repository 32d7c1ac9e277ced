import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { afterAll, expect, test } from 'vitest';
import { drawnText, line, plainSources, receipt } from '../../../../tests/support/printed.ts';
import { createPdf } from './index.ts';

const pdf = createPdf(plainSources);
afterAll(() => pdf.close());

const read = async (changes, language = 'en') => drawnText(await pdf.render({ ...receipt, ...changes }, language));
const count = (text, part) => text.split(part).length - 1;

test('a receipt shows the parties, the lines, the tax and the total, on the day of the shop', async () => {
  const text = await read({});
  expect(text).toContain('Corner Cafe Corner Ltd 1 Mill Lane Tax ID GB123 @corner Receipt R-000012 March 15, 2026');
  expect(text).toContain('Order #1042 · Delivery Customer Ada Payment Online, through Stripe pi_123');
  expect(text).toContain('House beans 1 kg, ground 1 $24.99 $24.99');
  expect(text).toContain('Subtotal $24.99 Delivery $6.44 Tax 10.75% on $24.99 $2.69 Total $34.12');
  expect(text).not.toMatch(/Discount|TEST|Page|Note|null/);
});

test('in Russian the texts, date and amounts are Russian', async () => {
  const text = await read({ currency: 'RUB', total: 1234550 }, 'ru');
  expect(text).toContain('Квитанция R-000012 15 марта 2026');
  expect(text).toContain('Итого 12 345,50 ₽');
});

test('included tax is told after the total, and a discount names its coupon', async () => {
  const taxes = [{ rate: 100_000, net: 3636, tax: 364 }];
  const sums = { subtotal: 5000, discount: 1000, coupon: 'TEN', delivery: 0, total: 4000 };
  expect(await read({ ...sums, taxIncluded: true, taxes })).toContain(
    'Discount, coupon TEN -$10.00 Delivery Free Total $40.00 Includes tax 10% on $36.36 $3.64',
  );
});

test('an untaxed sale for Stars to a nameless buyer shows only its total', async () => {
  const buyer = { name: null, company: null, taxId: null };
  const text = await read({ currency: 'XTR', buyer, delivery: null, taxes: [{ rate: 0, net: 50, tax: 0 }], total: 50 });
  expect(text).toContain('Total ★ 50');
  expect(text).not.toMatch(/Subtotal|%|Customer/);
});

test('a credit note names its receipt and reason, and has dashes where no units came back', async () => {
  const lines = [{ ...line('House beans'), quantity: 0, amount: 500 }];
  const text = await read({ kind: 'credit_note', number: 'C-000001', corrects: 'R-000012', reason: 'Late', lines });
  expect(text).toMatch(/Credit note C-000001.*Corrects R-000012.*beans — — \$5.00.*Total refunded.*Reason Late/);
});

test('200 lines all appear, and every page has the table header, its number and the test mark', async () => {
  const titles = Array.from({ length: 200 }, (_, index) => `Product ${index} end`);
  const text = await read({ test: true, lines: titles.map((title) => line(title)) });
  const pages = Number(text.match(/Page 1 of (\d+)/)[1]);
  expect(text.match(/Product \d+ end/g)).toEqual(titles);
  for (const part of ['Item Qty Price Amount', ` of ${pages}`, 'TEST, NOT PAID']) expect(count(text, part)).toBe(pages);
});

const everywhere = (words) => [
  { note: words },
  { reason: words },
  { lines: [line(words)] },
  { lines: [line('Tea'), line('Cake', words)] },
  { seller: { ...receipt.seller, name: words } },
  { buyer: { ...receipt.buyer, name: words } },
  { discount: 1, coupon: words },
];

test('100 lines of text appear whole wherever they are put', async () => {
  const rows = Array.from({ length: 100 }, (_, index) => `row${index}.`);
  for (const changes of everywhere(rows.join('\r\n'))) expect((await read(changes)).match(/row\d+\./g)).toEqual(rows);
});

test.each(['Ж', 'ж★'])('a 300-character word of %s appears whole, and pushes nothing off the page', async (unit) => {
  const word = unit.repeat(300 / unit.length);
  for (const changes of everywhere(word)) {
    const text = await read(changes);
    expect(text.replace(/[^Жж★]/g, '')).toBe(word);
    expect(text).toMatch(/R-000012.*\$24.99 \$24.99.*Total \$34.12/);
  }
});

test('text that looks like markup or a template is printed as typed', async () => {
  const typed = 'a <b & c_d {{id}} $t(note)';
  for (const changes of everywhere(typed)) expect(await read(changes)).toContain(typed);
});

test('a grapheme that no font has becomes one replacement character, and an invisible one nothing', async () => {
  expect(await read({ note: 'aᚠb\u0007c\u2066d\te' })).toContain('a\uFFFDb\uFFFDcd e');
});

test('the same document gives the same bytes, whatever its worker drew before', async () => {
  const document = { ...receipt, note: 'office ﬁ ❤️ 茶 لا' };
  const fresh = createPdf(plainSources);
  const [first, second] = await Promise.all([pdf.render(document, 'en'), fresh.render(document, 'en')]);
  await fresh.close();
  expect(first).toEqual(second);
  expect(execFileSync('pdfinfo', ['-isodates', '-'], { input: first }).toString()).toContain('2026-03-14T22:30:00Z');
});

test('a logo whose file is lost leaves the receipt without it', async () => {
  expect(await read({ seller: { ...receipt.seller, logo: 'no-such-picture' } })).toBe(await read({}));
});

test('a document that cannot be drawn fails alone', async () => {
  await expect(read({ timezone: 'Mars/Olympus' })).rejects.toThrow('Mars/Olympus');
  expect(await read({})).toContain('$34.12');
});

test('pdfkit stays out of the main thread, and a gateway left open lets the process end', () => {
  const script = `
    const pdf = require(${JSON.stringify(createRequire(import.meta.url).resolve('./index.ts'))}).createPdf({ rewording: () => ({}) });
    pdf.render(${JSON.stringify(receipt)}, 'en').then((bytes) => {
      const loaded = Object.keys(require.cache).some((file) => file.includes('pdfkit'));
      console.log(Buffer.from(bytes).toString('latin1', 0, 4), loaded);
    });`;
  const output = execFileSync(process.execPath, ['-e', script], { encoding: 'utf8', timeout: 40_000 });
  expect(output).toMatch(/^%PDF .*false/);
});
