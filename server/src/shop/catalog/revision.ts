import { hash } from 'node:crypto';
import type { products, variants } from './tables.ts';

type Stored = typeof products.$inferSelect & { variants: (typeof variants.$inferSelect)[] };

/** The part of a stored product that a save replaces. */
export function editableOf({ title, description, category, hidden, options, pictures, taxRate, ...stored }: Stored) {
  const live = stored.variants.filter(({ archived }) => !archived).sort((a, b) => a.position - b.position);
  return {
    ...{ title, description, category, hidden, options, pictures, taxRate, extras: stored.extras },
    translations: stored.translations,
    variants: live.map(({ id, values, sku, price, compareAt, stock, oversell, picture, digital }) => ({
      ...{ id, values, sku, price, compareAt },
      ...{ stock, oversell, picture, digital },
    })),
  };
}

/** Changes with each save, and with whatever else rewrites the product, such as an import. A sale leaves it alone. */
export function revisionOf(stored: Stored) {
  const content = JSON.stringify(editableOf(stored), (key, value) => (key === 'stock' ? undefined : value));
  return hash('sha256', `${stored.saves} ${content}`).slice(0, 20);
}
