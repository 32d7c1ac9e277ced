import { FileError } from './errors.ts';
import type { Catalog } from './product.ts';
import { readShopify } from './shopify.ts';
import { readText } from './text.ts';

export const maxCatalogBytes = 100 * 2 ** 20;

/** The products in a catalogue file, with prices in `currency`. A bad file gives problems, never an exception. */
export function readCatalog(bytes: Uint8Array, { currency }: { currency: string }): Catalog {
  try {
    if (bytes.length > maxCatalogBytes) {
      throw new FileError(`The file is over ${maxCatalogBytes / 2 ** 20} MB. Split it into smaller files.`);
    }
    return readShopify(readText(bytes), currency);
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    return { products: [], problems: [{ row: error.row, message: error.message, severity: 'error' }] };
  }
}
