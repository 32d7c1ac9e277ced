import type { NamedProduct as Product } from '../catalog/import.ts';

const byHandleInAnyCase = ({ handle }: Product) => [handle.normalize().toLowerCase()];
const bySku = ({ variants }: Product) => variants.flatMap(({ sku }) => sku ?? []);
const byTitle = ({ title }: Product) => [title.toLowerCase()];

/** The one product that has each key. A key that several have maps to null. */
function owners<Item extends Product>(items: Iterable<Item>, keysOf: (product: Product) => string[]) {
  const ownerOf = new Map<string, Item | null>();
  for (const item of items) for (const key of new Set(keysOf(item))) ownerOf.set(key, ownerOf.has(key) ? null : item);
  return ownerOf;
}

/**
 * The shop's product for each of the file's that it has. A handle that was made from a name does not outlast a new
 * name or category, so such products are then found by a SKU or a name that only one on each side has.
 */
export function matchProducts<Stored extends Product>(items: Product[], stored: Stored[], ownHandles: boolean) {
  const matches = new Map<Product, Stored>();
  const [loose, free] = [new Set(items), new Set(stored)];
  function pair(item: Product | null, product: Stored | null | undefined) {
    if (!item || !product || !loose.has(item) || !free.delete(product)) return;
    loose.delete(item);
    matches.set(item, product);
  }

  const byHandle = new Map(stored.map((product) => [product.handle, product]));
  for (const item of items) pair(item, byHandle.get(item.handle));
  const byPlace = (product: Product) => [JSON.stringify([byTitle(product), product.category?.toLowerCase()])];
  for (const keysOf of [byHandleInAnyCase, ...(ownHandles ? [] : [bySku, byPlace, byTitle])]) {
    if (loose.size === 0) break;
    const theirs = owners(free, keysOf);
    for (const [key, item] of owners(loose, keysOf)) pair(item, theirs.get(key));
  }
  return items.map((item) => matches.get(item));
}
