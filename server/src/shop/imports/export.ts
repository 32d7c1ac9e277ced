import { parsePages, readPages } from '../catalog/import.ts';
import { readSettings } from '../settings/settings.ts';
import type { Shop } from '../shop.ts';
import { createThread } from './thread.ts';

/** Every product, hidden ones too. */
export const exportProducts = async ({ db }: Shop) =>
  parsePages(await readPages(db)).map(({ version: _, ...product }) => product);

/** The same as Shopify's product CSV, which an import reads back. */
export async function exportCatalog({ db }: Shop, inThread = createThread()) {
  const { currency } = await readSettings(db);
  return inThread('write', { pages: await readPages(db), currency: currency ?? 'XTR' });
}
