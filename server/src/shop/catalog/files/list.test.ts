import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readInEnglish } from './testing.ts';

const sample = readFileSync(new URL('sample-list.csv', import.meta.url), 'utf8');
const read = (file, map = {}, currency = 'EUR') => readInEnglish(Buffer.from(file), { currency, map });
const offers = ({ products }) => products.flatMap(({ title, variants }) => variants.map(({ price }) => [title, price]));

function workbook(rows) {
  const cell = (value) => (typeof value === 'number' ? `><v>${value}</v>` : ` t="inlineStr"><is><t>${value}</t></is>`);
  const row = (values, number) => values.map((value, at) => `<c r="${'ABCD'[at]}${number}"${cell(value)}</c>`).join('');
  const data = rows.map((values, at) => (values.length > 0 ? `<row r="${at + 1}">${row(values, at + 1)}</row>` : ''));
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${type}"><sheets><sheet name="List" sheetId="1" r:id="a"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="a" Type="${type}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
    'xl/worksheets/sheet1.xml': `<worksheet><sheetData>${data.join('')}</sheetData></worksheet>`,
  };
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]))));
}

test('rows with one name and category are one product, whose options are named by their columns', async () => {
  expect(await read(sample)).toMatchObject({
    format: 'list',
    problems: [],
    products: [
      {
        handle: 'tea/thé-vert',
        description: 'Très léger, à la menthe',
        options: ['Size'],
        variants: [
          { values: ['100 g'], price: 450, compareAt: 500, stock: 12, sku: 'T-1' },
          { values: ['250 g'], price: 900, stock: 3 },
        ],
      },
      { title: 'Théière', category: 'Pots', options: [], variants: [{ price: 123450, stock: null }] },
    ],
  });
});

test.for([
  ['RUB', 'Прайс-лист\n\n№;Название;Цена, RUB\n1;"Ромашка" чай;1 234,50 ₽\n;;\n;Итого;1 234,50', '"Ромашка" чай'],
  ['EUR', 'Bezeichnung\tPreis (€)\tBestand\nKanne 6"\t1.234,50\t2', 'Kanne 6"'],
  ['EUR', 'PRODUCTO,PRECIO EN EUR\nTetera,"1234,5"', 'Tetera'],
])('headers are recognised in other languages (%#)', async ([currency, file, title]) => {
  expect(offers(await read(file, {}, currency))).toEqual([[title, 123450]]);
});

test('headings give categories, and a row with only a size continues the product above', async () => {
  const { products } = await read('Name,Size,Price\nCoffee,,\nLatte,S,3\n,L,4\nCakes,,\nLatte,,5');
  expect(products.map(({ category, variants }) => [category, variants.length])).toEqual([
    ['Coffee', 2],
    ['Cakes', 1],
  ]);
});

test('a name that is typed another way is the same product', async () => {
  const { products } = await read('Name,Size,Price\nGreen tea,S,1\nGREEN  TEA.,M,2\nＧｒｅｅｎ tea,L,3');
  expect(products).toMatchObject([{ handle: 'green-tea', variants: { length: 3 } }]);
});

test('rows that nothing tells apart are all kept, with a warning', async () => {
  const { products, problems } = await read('Name,Price\nTea,1\nTea,2');
  expect(products[0].variants.map(({ values }) => values)).toEqual([['—'], ['— (2)']]);
  expect(problems).toMatchObject([{ row: 3, severity: 'warning' }]);
});

test('the owner maps columns by header or by letters, and that overrules what was recognised', async () => {
  const file = 'Spring list\nThing;Price;Retail\nTea;1;2';
  expect(offers(await read(file, { title: 'thing', price: 'C' }))).toEqual([['Tea', 200]]);
  expect((await read(file)).columns.map(({ field }) => field)).toEqual([null, 'price', null]);
});

test('prices in unexplained currencies are not guessed: their products come in hidden', async () => {
  const file = 'Product;Price;Currency ID\nTea;10;1\nPot;20;4\nCup;5;EUR';
  const { products, problems } = await read(file);
  expect(products.map(({ hidden }) => hidden)).toEqual([true, true, false]);
  expect(problems).toMatchObject([{ row: 2, message: expect.stringMatching(/3 currencies .*\(1, 4, EUR\)/) }]);
  expect(await read(file, { currency: '' })).toMatchObject({ problems: [], products: { 0: { hidden: false } } });
});

test("a workbook's numbers are read as the sheet shows them, and its rows keep their numbers", async () => {
  const rows = [[], ['Prices'], [], ['Name', 'Price'], ['Tea; green', 0.1 + 0.2], ['Pot', '2,50']];
  expect(offers(await read(workbook(rows)))).toEqual([
    ['Tea; green', 30],
    ['Pot', 250],
  ]);
  const { problems } = await read(workbook([...rows, [], ['Cup', 1.125]]));
  expect(problems).toMatchObject([{ row: 8, message: expect.stringMatching(/B8 .* more decimals/) }]);
});

test('a workbook that would unpack to 500 MB is refused before it is unpacked', async () => {
  const file = workbook([
    ['Name', 'Price'],
    [randomBytes(600_000).toString('hex'), 1],
  ]);
  file.writeUInt32LE(500_000_000, file.lastIndexOf('PK\x01\x02') + 24);
  expect((await read(file)).problems).toMatchObject([{ message: expect.stringContaining('unpacks to over') }]);
});

test.for([
  ['an ambiguous price', 'Name;Price\nTea;5\nPot;1,800', {}, 3, /B3 .* could mean 1800 or 1.8/],
  ['two prices', 'Name;Price, EUR;Price, USD\nTea;1;2', {}, 1, /Columns B .* and C .*--map/],
  ['a product with no price', 'Name,SKU,Price\nTea,T,', {}, 2, /C2 .* no price/],
  ['a price with no name', 'Name,Price\nTea,1\n,2', {}, 3, /A3 .* needs a name/],
  ['a map to no column', 'Name,Price\nTea,1', { price: 'Cost' }, 1, /no column "Cost"/],
  ['a list with no header', 'Tea,1\nPot,2', { title: 'A', price: 'B' }, 1, /row of headers/],
])('%s is an error that names its cause', async ([, file, map, row, message]) => {
  expect((await read(file, map)).problems).toEqual([
    { row, severity: 'error', message: expect.stringMatching(message) },
  ]);
});
