import { execFileSync } from 'node:child_process';
import { afterAll, expect, test } from 'vitest';
import { drawnText, plainSources, receipt, report, wordsOf } from '../../../../tests/support/printed.ts';
import { createPdf } from './index.ts';

const pdf = createPdf(plainSources);
afterAll(() => pdf.close());

const money = { type: 'money', currency: 'USD' };
const print = (changes, options = {}) =>
  pdf.report({ ...report, ...changes }, { language: 'en', paper: 'A4', ...options });
const sizeOf = (input) => /Page size: +(.*) pts/.exec(execFileSync('pdfinfo', ['-'], { input }).toString())[1];
const count = (text, part) => text.split(part).length - 1;

const columns = [
  { title: 'Day', type: 'day' },
  { title: 'Number', type: 'text' },
  { title: 'Amount', ...money },
];
const ledger = (length) => ({
  ...{ title: 'Ledger', columns, totals: [['Total', null, 99]] },
  rows: Array.from({ length }, (_, at) => ['2026-03-14', `R-${at}.`, at]),
});

test('figures tell their change, and cells read by the type of their column', async () => {
  const figures = [
    { label: 'Net', value: 11000, before: 10000, ...money },
    { label: 'Orders', value: 1204, before: 0, type: 'count' },
  ];
  const rows = [
    ['2026-03-14', 'Tea', -250, 107_500],
    [null, 1042, { amount: 50, currency: 'XTR' }, 'none'],
  ];
  const tables = [
    { title: 'Days', columns: [...columns, { title: 'Rate', type: 'percent' }], rows, totals: [['Total', null, 99]] },
  ];
  expect(drawnText(await print({ figures, tables, notes: ['Fees are left out.'] }))).toContain(
    'Net $110.00 +10% · was $100.00 Orders 1,204 was 0 Days Day Number Amount Rate Mar 14, 2026 Tea -$2.50 10.75% ' +
      '1042 ★ 50 none Total $0.99 Fees are left out. Sales · March 2026 Page 1 of 1',
  );
});

test('every row appears once, every page has the header and its number, and progress only rises', async () => {
  const heard = [];
  const table = ledger(2600);
  const text = drawnText(await print({ tables: [table] }, { onProgress: (done) => heard.push(done) }));
  const pages = Number(text.match(/Page 1 of (\d+)/)[1]);
  expect(text.match(/R-\d+\./g)).toEqual(table.rows.map(([, number]) => number));
  for (const part of ['Day Number Amount', ` of ${pages}`]) expect(count(text, part)).toBe(pages);
  expect(heard.length).toBeGreaterThan(2);
  expect(heard).toEqual([...new Set(heard)].sort());
  expect(heard.at(-1)).toBe(1);
});

test('a row taller than a page runs on, and loses no line', async () => {
  const lines = Array.from({ length: 200 }, (_, at) => `row${at}.`);
  const text = drawnText(await print({ tables: [{ ...ledger(0), rows: [[null, lines.join('\n'), 5]] }] }));
  expect(text.match(/row\d+\./g)).toEqual(lines);
});

test('the paper is A4 or Letter, and lies on its side for a wide table, which stays within the margins', async () => {
  expect([sizeOf(await print({})), sizeOf(await print({}, { paper: 'Letter' }))]).toEqual([
    '595.28 x 841.89',
    '612 x 792',
  ]);
  const many = Array.from({ length: 14 }, () => ({ title: 'Net amount', ...money }));
  const wide = await print({
    tables: [{ title: 'Wide', columns: many, rows: [many.map(() => 123456789)], totals: [] }],
  });
  expect(sizeOf(wide)).toBe('841.89 x 595.28');
  expect(count(drawnText(wide), '$1,234,567.89')).toBe(14);
  expect(Math.max(...wordsOf(wide).map(({ right }) => right))).toBeLessThan(802.5);
});

test.each([[[]], [[0]], [[0, 0]], [[-500, -100]], [[-500, 1e12]]])('charts of %j stay on the page', async (values) => {
  const chart = {
    title: 'Net',
    labels: values.map((_, at) => `2026-03-0${at + 1}`),
    series: [{ name: 'Now', values }],
    ...money,
  };
  const bytes = await print({
    charts: [
      { ...chart, kind: 'line' },
      { ...chart, kind: 'bar' },
    ],
    tables: [ledger(0)],
  });
  const text = drawnText(bytes);
  expect(text).toMatch(/Net .*\$0\.00.* Net .*Nothing to show/);
  expect(count(text, 'Mar ')).toBe(2 * values.length);
  expect(wordsOf(bytes).filter(({ left, right }) => left < 39 || right > 556)).toEqual([]);
});

test('a receipt does not wait for a long report, which stops when cancelled and leaves the way free', async () => {
  const [stop, started] = [new AbortController(), Promise.withResolvers()];
  const long = print({ tables: [ledger(200_000)] }, { signal: stop.signal, onProgress: started.resolve });
  await started.promise;
  expect(drawnText(await pdf.render(receipt, 'en'))).toContain('$34.12');
  stop.abort();
  await expect(long).rejects.toMatchObject({ name: 'AbortError' });
  expect(drawnText(await print({ tables: [ledger(1)] }))).toContain('R-0.');
});
