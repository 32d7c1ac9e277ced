import { hash } from 'node:crypto';
import type { Catalog } from '../catalog/files/read.ts';
import { chunkOf, type StoredProduct, type WantedProduct } from '../catalog/import.ts';
import { countOffSale, differencesOf } from './differences.ts';
import { asNew, merged } from './merge.ts';
import type { Change, Summary } from './report.ts';

const chunkSize = 1000;

export type Plan = ReturnType<typeof planImport>;

/**
 * What importing a catalogue would change, and the chunks that do it. Unchanged products are in no chunk, and with
 * any error no product is. `matches` has the shop's product for each of the catalogue's.
 * Long lists are JSON text, which is cheap to pass between threads.
 */
export function planImport(catalog: Catalog, matches: (StoredProduct | undefined)[], currency: string, stock: boolean) {
  const { format, columns, products, lacks } = catalog;
  const { error: errors = [], warning: warnings = [] } = Object.groupBy(catalog.problems, ({ severity }) => severity);
  const items = errors.length > 0 ? [] : products;
  const wanted: WantedProduct[] = [];
  const changes: Record<'offSale' | Change['kind'], Change[]> = { offSale: [], updated: [], created: [] };
  let offSale = 0;

  for (const [index, item] of items.entries()) {
    const { title, hidden, variants } = item;
    const old = matches[index];
    if (!old) {
      wanted.push(asNew(item));
      const price = Math.min(...variants.map((variant) => variant.price));
      changes.created.push({ kind: 'created', title, hidden, price, variants: variants.length });
      continue;
    }
    const product = merged(item, old, stock ? lacks : [...lacks, 'stock']);
    const differences = differencesOf(old, product);
    if (differences.length === 0) continue;
    const lost = countOffSale(old, differences);
    offSale += lost;
    wanted.push(product);
    changes[lost > 0 ? 'offSale' : 'updated'].push({ kind: 'updated', title, differences });
  }

  const summary: Summary = {
    ...{ format, columns, currency, offSale },
    products: products.length,
    variants: products.reduce((count, { variants }) => count + variants.length, 0),
    created: changes.created.length,
    updated: items.length - changes.created.length,
    unchanged: items.length - wanted.length,
    errors: errors.length,
    warnings: warnings.length,
  };
  const chunks = Array.from({ length: Math.ceil(wanted.length / chunkSize) }, (_, index) => {
    const products = chunkOf(wanted.slice(index * chunkSize, (index + 1) * chunkSize));
    return { products, hash: hash('sha256', products) };
  });
  const problems = JSON.stringify([...errors, ...warnings]);
  return { summary, chunks, problems, changes: JSON.stringify(Object.values(changes).flat()) };
}
