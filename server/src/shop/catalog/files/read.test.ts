import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { maxCatalogBytes } from './product.ts';
import { readInEnglish } from './testing.ts';

const sample = readFileSync(new URL('sample.csv', import.meta.url), 'utf8');
const [header, ...rows] = Papa.parse(sample.trim()).data;
const read = (file, currency = 'USD') => readInEnglish(Buffer.from(file), { currency });
const csv = (table, options) => Papa.unparse(table, options);
const priced = (...prices) => csv([['Handle', 'Title', 'Price'], ...prices.map((price, n) => [`p${n}`, 'Tea', price])]);
const withCell = (name, value) => `Handle,Title,Price,${name}\n${csv([['tea', 'Tea', '1', value]])}`;

const plain = { sku: null, compareAt: null, stock: null, oversell: false, picture: null };
const clean = {
  problems: [],
  products: [
    {
      handle: 'teapot',
      title: 'Théière en fonte',
      description: 'Émaillée, très légère.\n\nCrème & café',
      category: 'Pots',
      hidden: false,
      options: ['Size'],
      pictures: ['front.jpg', 'side.jpg', 'lid.jpg'],
      variants: [
        { ...plain, values: ['Small'], sku: 'TP-S', price: 2450, compareAt: 2900, stock: 4 },
        { ...plain, values: ['Large'], sku: 'TP-L', price: 123450, stock: -2, oversell: true, picture: 'large.jpg' },
      ],
    },
    {
      handle: 'spoon',
      title: 'Spoon',
      description: 'A 6" spoon, for tea.',
      category: 'Cutlery',
      hidden: true,
      options: [],
      pictures: [],
      variants: [{ ...plain, values: [], price: 300 }],
    },
  ],
};

const newerHeader =
  'URL handle,Title,Description,Product category,Type,Published on online store,Option1 name,Option1 value,SKU,Inventory tracker,Inventory quantity,Continue selling when out of stock,Price,Compare-at price,Product image URL,Image position,Variant image URL,Status';

test.for(
  Object.entries({
    'as Shopify wrote it': sample,
    'with the newer headers': sample.replace(/.*/, newerHeader),
    'with semicolons': csv([header, ...rows], { delimiter: ';' }),
    'with tabs in UTF-16': Buffer.from(`\ufeff${csv([header, ...rows], { delimiter: '\t' })}`, 'utf16le'),
    'in Latin-1': Buffer.from(sample, 'latin1'),
    'with a byte-order mark and Windows line ends': `\ufeff${sample.replaceAll('\n', '\r\n')}`,
    'with retyped headers': csv([header.map((name) => ` ${name.toUpperCase().replaceAll(' ', '_')} `), ...rows]),
    'with a sep= line, a title and empty rows': `sep=,\nOur products\n\n${csv([header, [], ...rows, ['', ' ']])}`,
    'with the rows of a handle apart': csv([header, rows[0], rows[3], header, rows[1], rows[2]]),
    'with a handle in another case': sample.replace('teapot,,', 'Teapot,,'),
    'with full-width digits and a negative in brackets': sample.replace('24.50', '２４．５０').replace('-2', '(2)'),
    'with formatted numbers': sample.replace('1234.50', '"$1 234,50"').replace('24.50', '"24,5 USD"'),
    'with other words for true and false': sample.replace('true', 'Yes').replace('false', 'ЛОЖЬ'),
  }),
)('a file %s gives the same products', async ([, file]) => {
  expect(await read(file)).toMatchObject(clean);
});

test.for([
  ['USD', ['19.99', '.5', '0', '1.800'], [1999, 50, 0, 180]],
  ['USD', ['1,800', '2.50', '1,23,456.00'], [180000, 250, 12345600]],
  ['EUR', ['1.800', '2,50 €'], [180000, 250]],
  ['RUB', ['1\u00a0234,50 ₽', '99 руб.'], [123450, 9900]],
  ['USD', ['1.23450E+03', '4,50E+00'], [123450, 450]],
  ['JPY', ['¥500', '500.00'], [500, 500]],
  ['KWD', ['1.800'], [1800]],
])('%s prices %j are %j in minor units', async ([currency, prices, expected]) => {
  const { products, problems } = await read(priced(...prices), currency);
  expect(problems).toEqual([]);
  expect(products.map(({ variants }) => variants[0].price)).toEqual(expected);
});

test.for([
  ['<h2>Care</h2><ul><li>Wash</li><li><a href="/dry">Dry</a></li></ul>', 'Care\n\n• Wash\n• Dry'],
  ['<style>p{}</style><script>x()</script><iframe src="v"></iframe><img src="a.jpg">Tea', 'Tea'],
  ['<table><tr><td>Size</td><td>M</td></tr><tr><td>Fit</td><td>Slim</td></tr></table>', 'Size M\nFit Slim'],
  ['a <b & c\nsalt &amp; pepper', 'a <b & c\nsalt & pepper'],
])('the description %j becomes plain text', async ([html, text]) => {
  expect((await read(withCell('Description', html))).products[0].description).toBe(text);
});

test.for(['draft', 'Archived'])('a product with the status %s is hidden', async (status) => {
  expect((await read(withCell('Status', status))).products[0].hidden).toBe(true);
});

test('a quantity is tracked when the file has no tracker column', async () => {
  expect((await read(withCell('Inventory quantity', '5'))).products[0].variants[0].stock).toBe(5);
});

test.for([
  ['a gift card', withCell('Gift Card', 'TRUE'), /only for Stars/, { hidden: true }],
  ['another currency', priced('€5'), /read as USD/, { variants: [{ price: 500 }] }],
  [
    'tracked stock with no quantities',
    withCell('Inventory tracker', 'shopify'),
    /sold out/,
    { variants: [{ stock: 0 }] },
  ],
])('%s is imported with a warning', async ([, file, message, product]) => {
  expect(await read(file)).toMatchObject({
    products: [product],
    problems: [{ row: 2, severity: 'warning', message: expect.stringMatching(message) }],
  });
});

test('an accent far down a large file is read in its encoding', async () => {
  const file = `${priced()}${`\n,,${' '.repeat(1000)}`.repeat(600)}\ntea,Thé à la crème brûlée,1`;
  expect((await read(file)).products[0].title).toBe('Thé à la crème brûlée');
});

test.for(['Café', 'Чай'.repeat(6000)])('UTF-8 is recognised with few or many accents (%#)', async (text) => {
  const products = ['a', 'bb', 'ccc'].map((handle) => `\n${handle},Tea,1,${text}`).join('');
  expect((await read(`Handle,Title,Price,Description${products}`)).products[0].description).toBe(text);
});

describe('errors', async () => {
  test('an error names the cell as a spreadsheet shows it, and leaves out only its product', async () => {
    const { products, problems } = await read(`sep=,\nOur products\n\n${sample.replace('1234.50', 'ask')}`);
    expect(products.map(({ handle }) => handle)).toEqual(['spoon']);
    const message = 'Cell M5 (Variant Price) is "ask", which is not a number. Write digits, such as 12.50.';
    expect(problems).toEqual([{ row: 5, severity: 'error', message }]);
  });

  test.for([
    ['an ambiguous price', priced('1,800', '5'), 2, /"1,800", which could mean 1800 or 1.8/],
    ['an ambiguous price among mixed marks', priced('1.50', '2,50', '1,800'), 4, /could mean/],
    ['a fraction of a cent', priced('1.50', '1.999'), 3, /more decimals than USD/],
    ['a negative price', priced('-$5'), 2, /negative/],
    ['a price with an exponent', priced('1.2E+05'), 2, /exponent/],
    ['a huge price', priced('9'.repeat(20)), 2, /too large/],
    ['a variant with no price', sample.replace('1234.50', ''), 3, /M3 .* is empty/],
    ['a repeated variant', sample.replace('Large', 'Small'), 3, /repeats the variant in row 2/],
    ['a missing option value', sample.replace('Large', ''), 3, /H3 .* has this option/],
    ['an unnamed option', sample.replace('Size', ''), 2, /G2 .* Name it/],
    ['a second title', sample.replace('teapot,,', 'teapot,Mug,'), 3, /its own handle/],
    ['a missing handle', sample.replace('spoon,Spoon', ',Spoon'), 5, /A5 .* handle/],
    ['half an item', withCell('Inventory quantity', '1.5'), 2, /whole number/],
    ['an unknown word', withCell('Published', 'maybe'), 2, /Write true or false/],
    ['a long category', withCell('Type', 'x'.repeat(256)), 2, /over 255 characters/],
    ['an unquoted separator', 'Handle,Title,Price,SKU\na,A,1,\nb,B,2,50,', 3, /more cells/],
    ['an unclosed quote', 'Handle,Title,Price\na,"A,1\nb,B,2', 2, /quoted cell/],
    ['a missing column', 'Handle,Title\na,A', 1, /no "Variant Price" or "Price" column/],
    ['a doubled column', withCell('Variant Price', '2'), 1, /Columns C .* and D/],
    ['another format', 'Thing,Dosh\nTea,2', 1, /A "Thing", B "Dosh".* name or the price/],
    ['an empty file', '', 1, /empty/],
    ['a lone header', priced(), 1, /no products/],
    ['a NUL byte', sample.replace('Spoon', 'Sp\0on'), 1, /NUL/],
    ['a workbook', 'PK\x03\x04\0\0', 1, /XLSX/],
    ['too many rows', priced() + '\na,A,1'.repeat(200_000), 1, /over 200,000 rows/],
    ['an endless line', ','.repeat(1_000_001), 1, /line of over/],
    ['too many bytes', new ArrayBuffer(maxCatalogBytes + 1), 1, /over 100 MB/],
  ])('%s is an error that names its cause', async ([, file, row, message]) => {
    expect((await read(file)).problems).toEqual([{ row, severity: 'error', message: expect.stringMatching(message) }]);
  });
});
