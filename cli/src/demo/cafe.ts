import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { changeSettings, operator, type Shop, saveCoupon, saveProduct, storedSource } from '@tillroll/server';
import { importFile } from '../commands/catalog.ts';
import { checkout } from '../environment.ts';

const folder = join(checkout, 'sandbox/cafe');

/** Fills an empty shop with the sample cafe, which takes every way to pay. */
export async function stockCafe(shop: Shop) {
  const { runtime } = shop;
  await runtime.call(
    changeSettings,
    {
      name: 'Tillroll Cafe',
      address: '1 Sample Street, Exampleton',
      contact: 'hello@cafe.example',
      terms: 'This is a demo. Nothing is sold, and no money moves.',
      taxRate: 100_000,
      cash: true,
      transfer: 'Send the total to the sample account 0000 0000 0000, with your order number as the reference.',
      transferQr: 'https://cafe.example/pay',
      providerToken: '100000:TEST:demo',
      zones: [{ id: 'centre', name: 'Town centre', fee: 250, minimum: 500, freeFrom: 2000 }],
    },
    operator,
  );
  const once = { startsAt: null, endsAt: null, limit: null, limitPerCustomer: 1 };
  await runtime.call(saveCoupon, { code: 'WELCOME', discount: { percent: 10 }, ...once }, operator);
  await importFile(shop, join(folder, 'catalog.csv'), { dryRun: false, stock: true, pictures: true });

  const picture = storedSource(await shop.pictures.save(await readFile(join(folder, 'pictures/guide.svg'))));
  const digital = { type: 'link', stars: 50, url: 'https://cafe.example/brewing-guide' } as const;
  const product = {
    title: 'Home brewing guide',
    description: 'Our recipes for pour-over, press and moka pot, delivered to this chat.',
    ...{ category: 'Guides', hidden: false, options: [], pictures: [picture], taxRate: null, extras: [] },
    variants: [{ values: [], sku: null, price: 0, compareAt: null, oversell: false, picture: null, digital }],
  };
  await runtime.call(saveProduct, { product }, operator);
}
