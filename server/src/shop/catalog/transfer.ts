import { existsSync } from 'node:fs';
import { asc } from 'drizzle-orm';
import type { Sender } from '../../runtime/index.ts';
import { currencyOf, readSettings } from '../settings/settings.ts';
import type { Shop } from '../shop.ts';
import type { ImportedProduct, Problem } from './files/product.ts';
import { readCatalog } from './files/read.ts';
import { writeCatalog } from './files/write.ts';
import { countKnown, importProducts } from './import.ts';
import { isUrl, storedPicture, storedSource } from './pictures.ts';
import { withVariants } from './queries.ts';
import { products } from './tables.ts';

export interface ImportOptions {
  dryRun: boolean;
  stock: boolean;
  pictures: boolean;
  /** Reads a picture that the file names by a path of its own. */
  readPicture(path: string): Promise<Uint8Array>;
}

/** Stores the pictures that lie beside the file. URLs are fetched later, and a missing picture fails nothing. */
async function takePictures({ pictures }: Shop, items: ImportedProduct[], options: ImportOptions, problems: Problem[]) {
  const named = items.flatMap((item) => [...item.pictures, ...item.variants.flatMap(({ picture }) => picture ?? [])]);
  const sources = new Map<string | null, string>();
  for (const source of new Set(options.pictures ? named : [])) {
    try {
      const stored = storedPicture(source);
      if (stored && !existsSync(pictures.path(stored, 'large'))) throw new Error('it is stored in another shop');
      const bytes = stored || isUrl(source) ? undefined : await options.readPicture(source);
      sources.set(source, bytes && !options.dryRun ? storedSource(await pictures.save(bytes)) : source);
    } catch (error) {
      const reason = error instanceof Error ? error.message : String(error);
      problems.push({ row: 1, severity: 'warning', message: `The picture "${source}" was left out: ${reason}` });
    }
  }
  return items.map((item) => ({
    ...item,
    pictures: item.pictures.flatMap((source) => sources.get(source) ?? []),
    variants: item.variants.map((variant) => ({ ...variant, picture: sources.get(variant.picture) ?? null })),
  }));
}

/** Reads a catalogue file into the shop. With any error among the problems, nothing changes. */
export async function importCatalog(shop: Shop, bytes: Uint8Array, options: ImportOptions, sender: Sender) {
  const currency = currencyOf(await readSettings(shop.db));
  const { products: items, problems } = readCatalog(bytes, { currency });
  const read = { products: items.length, variants: items.reduce((count, item) => count + item.variants.length, 0) };
  if (problems.some(({ severity }) => severity === 'error'))
    return { ...read, created: 0, updated: 0, problems, applied: false };
  const { dryRun, stock, pictures } = options;
  const updated = await countKnown(shop.db, items);
  const pictured = await takePictures(shop, items, options, problems);
  if (!dryRun) await importProducts(shop, pictured, { currency, stock, pictures }, sender);
  return { ...read, created: items.length - updated, updated, problems, applied: !dryRun };
}

/** Every product, hidden ones too, and the CSV that `importCatalog` reads back. */
export async function exportCatalog({ db }: Shop) {
  const { currency } = await readSettings(db);
  const rows = await withVariants(db, await db.select().from(products).orderBy(asc(products.id)));
  const items = rows.map(({ handle, title, description, category, hidden, options, pictures, variants }) => ({
    ...{ handle, title, description, category, hidden, options, pictures },
    variants: variants.map(({ values, sku, price, compareAt, stock, oversell, picture }) => ({
      values,
      sku,
      price,
      compareAt,
      stock,
      oversell,
      picture,
    })),
  }));
  return { products: items, csv: () => writeCatalog(items, { currency: currency ?? 'XTR' }) };
}
