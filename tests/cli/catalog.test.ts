import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder, tillroll } from '../support/process.ts';
import { createWorld, startShop } from '../support/shop.ts';

const header =
  'Handle,Title,Body (HTML),Published,Option1 Name,Option1 Value,Variant Inventory Tracker,Variant Inventory Qty,Variant Price,Image Src';
const small = 'mug,Mug,"<p>Fine, ""white"" &amp; чистая</p>",true,Size,Small,shopify,5,8.50,';
const large = 'mug,,,,,Large,shopify,3,12.00,';
const spoon = 'spoon,=Spoon,,false,Title,Default Title,,,3.00,';
const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><rect width="8" height="8"/></svg>';

/** The import and export commands of a shop, with files in a folder of their own. */
function commandsOf(env) {
  const folder = join(scratchFolder(), 'catalog');
  mkdirSync(folder);
  function importText(text, ...flags) {
    writeFileSync(join(folder, 'products.csv'), text);
    return tillroll(env, 'import', join(folder, 'products.csv'), '--json', ...flags);
  }
  return {
    folder,
    importText,
    load: (rows, ...flags) => importText([header, ...rows].join('\n'), ...flags),
    exported: async () => (await tillroll(env, 'export', 'catalog', '--json')).json,
  };
}

async function stoppedShop() {
  const { polling } = await createWorld();
  await tillroll(polling, 'settings', 'set', 'currency', 'USD');
  return { env: polling, ...commandsOf(polling) };
}

test('an import counts what is new and what is updated, and a dry run changes nothing', async () => {
  const { load, exported } = await stoppedShop();
  const counts = { products: 1, variants: 2, created: 1, updated: 0, problems: [] };
  expect(await load([small, large], '--dry-run')).toMatchObject({ code: 0, json: counts });
  expect(await exported()).toEqual([]);
  expect(await load([small, large])).toMatchObject({ code: 0, json: counts });
  expect((await load([small.replace('mug', 'MUG'), large, spoon])).json).toMatchObject({
    products: 2,
    variants: 3,
    created: 1,
    updated: 1,
  });
  expect(await exported()).toMatchObject([
    { title: 'Mug', description: 'Fine, "white" & чистая', variants: [{ price: 850 }, { price: 1200 }] },
    { title: '=Spoon', hidden: true, variants: [{ price: 300, stock: null }] },
  ]);
});

test("an owner's list is read by the columns that --map names", async () => {
  const { importText, exported } = await stoppedShop();
  const list = 'Thing;Wholesale;Retail\nTea;1,10;2,50';
  expect(await importText(list, '--map', 'cost=C')).toMatchObject({
    code: 1,
    json: { error: expect.stringContaining('FIELD=COLUMN') },
  });
  expect(await importText(list, '--map', 'title=Thing', '--map', 'price=C')).toMatchObject({ code: 0 });
  expect(await exported()).toMatchObject([{ title: 'Tea', variants: [{ price: 250 }] }]);
});

test("a list's columns are named as they were read, translations too", async () => {
  const { env, folder } = await stoppedShop();
  const file = join(folder, 'list.csv');
  writeFileSync(file, 'Name,Price,Name [de],Description [pt_br],Name [xx]\nMug,8.50,Becher,Branca,Mugx');
  const { stdout } = await tillroll(env, 'import', file, '--dry-run');
  expect(stdout.split('\n')[0]).toBe(
    'Columns: title=A "Name", price=B "Price", title[de]=C "Name [de]", description[pt-BR]=D "Description [pt_br]"',
  );
});

test('one bad row fails the import, which names the row and changes nothing', async () => {
  const { load, exported } = await stoppedShop();
  await load([small, large]);
  const before = await exported();
  expect(await load([small.replace('8.50', '9.00'), spoon.replace('3.00', 'three')])).toMatchObject({
    code: 1,
    json: {
      created: 0,
      updated: 0,
      problems: [{ row: 3, severity: 'error', message: expect.stringMatching(/three/) }],
    },
  });
  expect(await exported()).toEqual(before);
});

test('a shop with no currency is told to choose one first', async () => {
  const { code, json } = await commandsOf((await createWorld()).polling).load([spoon]);
  expect([code, json.error]).toEqual([1, expect.stringContaining('settings set currency')]);
});

test('importing again updates in place, and keeps live stock unless --stock is passed', async () => {
  const { env, newcomer, stripe } = await startShop();
  const { load } = commandsOf(env);
  const buyer = await newcomer();
  const variants = async () => (await buyer.get('/products')).items.flatMap((product) => product.variants);
  await load([small, large]);
  const [{ id }] = await variants();
  const order = await buyer.order(id, { quantity: 2 });
  stripe.pay(order.paymentUrl);
  await buyer.waitFor(order.id, { paid: true });

  await load([small.replace('8.50', '9.00'), large.replace('Large', 'Huge')]);
  expect(await variants()).toMatchObject([
    { id, price: 900, available: 3 },
    { values: ['Huge'], available: 3 },
  ]);
  await load([small], '--stock');
  expect(await variants()).toMatchObject([{ id, price: 850, available: 5 }]);
  expect(await buyer.get(`/orders/${order.id}`)).toMatchObject({ total: 1700 });
});

test('an export reads back unchanged, into the same shop and into a new one', async () => {
  const [first, second] = [await stoppedShop(), await stoppedShop()];
  await first.load([small, large, spoon]);
  const before = await first.exported();
  const { stdout: csv } = await tillroll(first.env, 'export', 'catalog');
  expect((await first.importText(csv, '--stock')).json).toMatchObject({ created: 0, updated: 2, problems: [] });
  await second.importText(csv);
  expect([await first.exported(), await second.exported()]).toEqual([before, before]);
});

test("pictures are read from the file's own folder, and from nowhere else", async () => {
  const { env, origin, owner } = await startShop();
  const { load, folder, importText } = commandsOf(env);
  for (const path of ['mug.svg', '../private.svg']) writeFileSync(join(folder, path), svg);
  const pictures = async () => (await owner.get('/products')).items[0].pictures;
  const rows = [`${small}mug.svg`, `${large}../private.svg`, 'mug,,,,,,,,,missing.png'];
  const leftOut = ['private.svg', 'missing.png'].map((name) => ({ message: expect.stringContaining(name) }));

  await load(rows, '--no-pictures');
  expect(await pictures()).toEqual([]);
  expect((await load(rows, '--dry-run')).json.problems).toMatchObject(leftOut);
  expect(await load(rows)).toMatchObject({ code: 0, json: { problems: leftOut } });
  const stored = await pictures();
  expect(stored).toHaveLength(1);
  expect((await fetch(`${origin}/pictures/${stored[0]}/small.webp`)).headers.get('Content-Type')).toBe('image/webp');

  const { stdout: csv } = await tillroll(env, 'export', 'catalog');
  await importText(csv);
  await load([small], '--no-pictures');
  expect(await pictures()).toEqual(stored);
  expect((await (await stoppedShop()).importText(csv)).json.problems).toMatchObject([
    { message: expect.stringContaining('another shop') },
  ]);
});
