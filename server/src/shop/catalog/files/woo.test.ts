import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readInEnglish } from './testing.ts';

const sample = readFileSync(new URL('sample-woo.csv', import.meta.url), 'utf8');
const read = (file) => readInEnglish(Buffer.from(file), { currency: 'USD' });
const apronOf = async (file) => (await read(file)).products[0];

test('variations join their parent by SKU or ID from anywhere, and an empty attribute stays a choice', async () => {
  expect(await apronOf(sample)).toMatchObject({
    handle: 'apron',
    description: 'Linen.\nWashed twice.',
    category: 'Cloth',
    pictures: ['https://shop.example/a.jpg', 'https://shop.example/b.jpg'],
    options: ['Colour'],
    choices: [{ title: 'Size', values: ['S', 'M'] }],
    variants: [
      { values: ['Red'], price: 1800, compareAt: 2000, stock: 4, picture: 'https://shop.example/red.jpg' },
      { values: ['Écru'], price: 2250, compareAt: null, stock: null },
    ],
  });
});

test('hidden and downloadable products come in hidden, and a group is skipped, with the reasons', async () => {
  const { format, products, problems } = await read(sample);
  expect(format).toBe('woocommerce');
  expect(products.slice(1)).toMatchObject([
    { handle: 'id:20', hidden: true, options: [], variants: [{ price: 50, stock: 0 }] },
    { handle: 'book', hidden: true },
  ]);
  expect(problems).toEqual([
    { row: 5, severity: 'warning', message: expect.stringContaining('only for Stars') },
    { row: 6, severity: 'warning', message: expect.stringContaining('skipped') },
  ]);
});

test('a byte-order mark and repeated rows change nothing', async () => {
  expect(await read(`\ufeff${sample}${sample.split('\n').slice(1).join('\n')}`)).toEqual(await read(sample));
});

test('IDs and flags that a spreadsheet gave decimals are read as before', async () => {
  expect(await read(sample.replace('10,variable,apron,Apron,1', '10.0,variable,apron,Apron,1.0'))).toEqual(
    await read(sample),
  );
});

test('a variation for any size beside an exact one covers the other sizes, and shares out its stock', async () => {
  const file = `${sample.replace('S, M', 'S, M, L')}13,variation,,Apron,1,visible,,1,9,,30,,,apron,Colour,Red,Size,L`;
  const reds = (await apronOf(file)).variants.filter(({ values }) => values[0] === 'Red');
  expect(reds.map(({ values, price, stock }) => [values[1], price, stock])).toEqual([
    ['L', 3000, 9],
    ['S', 1800, 2],
    ['M', 1800, 2],
  ]);
});

test("a parent's stock is shared out, never multiplied", async () => {
  const file = sample.replace('twice.,1,', 'twice.,1,5').replace(',1,4,', ',1,parent,');
  expect((await apronOf(file)).variants.map(({ stock }) => stock)).toEqual([3, 2]);
});

test.for([
  ['a variation with no parent', sample.replace('id:10', 'id:99'), 7, /N7 .* no variable product/],
  [
    'two products with one SKU',
    sample.replace(',book,', ',apron,'),
    5,
    /"apron", which also belongs to the product in row 3/,
  ],
  [
    'one ID twice with no SKU',
    `${sample.split('\n')[0]}\n1,simple,,Mug,1,,,1,,,5\n1,simple,,Cup,1,,,1,,,6`,
    3,
    /is empty, and this row and row 2/,
  ],
  ['a word for a price', sample.replace('22.50', 'ask'), 7, /K7 .* not a number/],
])('%s is an error that names its cell', async ([, file, row, message]) => {
  const errors = (await read(file)).problems.filter(({ severity }) => severity === 'error');
  expect(errors).toMatchObject([{ row, message: expect.stringMatching(message) }]);
});
