import * as fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { ImportedProduct, limits } from './product.ts';
import { readCatalog } from './read.ts';
import { writeCatalog } from './write.ts';

const awkward = [...'=+-@＝\'",;| \n\t\u00a07', 'a <b & c', '<p>', '&amp;', '\n\n', '  ', 'Чай', '☕'];
const text = fc
  .array(fc.oneof(fc.constantFrom(...awkward), fc.string({ unit: 'grapheme', maxLength: 2 })), { maxLength: 6 })
  .map((parts) => parts.join('').trim());
const name = text.filter(Boolean);
const price = fc.oneof(fc.nat(9999), fc.integer({ min: 0, max: limits.price }));

const variant = (optionCount) =>
  fc
    .record({
      values: fc.array(name, { minLength: optionCount, maxLength: optionCount }),
      sku: fc.option(name),
      price,
      compareAt: price,
      stock: fc.option(fc.integer({ min: -limits.stock, max: limits.stock })),
      oversell: fc.boolean(),
      picture: fc.option(name),
    })
    .map((made) => ({ ...made, compareAt: made.compareAt > made.price ? made.compareAt : null }));

const product = fc.array(name, { maxLength: 3 }).chain((options) =>
  fc.record({
    handle: name,
    title: name,
    description: text,
    category: fc.option(name),
    hidden: fc.boolean(),
    options: fc.constant(options),
    pictures: fc.uniqueArray(name, { maxLength: 4 }),
    variants: fc.uniqueArray(variant(options.length), {
      minLength: 1,
      maxLength: options.length > 0 ? 3 : 1,
      selector: ({ values }) => JSON.stringify(values),
    }),
  }),
);
const catalog = fc.uniqueArray(
  product.map((made) => ImportedProduct.parse(made)),
  { minLength: 1, maxLength: 3, selector: ({ handle }) => handle.normalize().toLowerCase() },
);
const runs = { seed: 1, numRuns: 200 };

test('a written catalogue reads back unchanged', async () => {
  await fc.assert(
    fc.asyncProperty(catalog, fc.constantFrom('USD', 'JPY', 'KWD'), async (products, currency) => {
      const file = Buffer.from(writeCatalog(products, { currency }));
      expect(await readCatalog(file, { currency })).toMatchObject({ products, problems: [] });
    }),
    runs,
  );
});

test('no written cell is a formula', async () => {
  await fc.assert(
    fc.property(catalog, (products) => {
      const cells = Papa.parse(writeCatalog(products, { currency: 'USD' }), { delimiter: ',' }).data.flat();
      expect(cells.filter((cell) => /^\s*[=+\-@＝]/.test(cell) && !/^-\d+$/.test(cell))).toEqual([]);
    }),
    runs,
  );
});
