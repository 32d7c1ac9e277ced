import { FileError } from './errors.ts';
import { columnLetters } from './header.ts';
import { readList } from './list.ts';
import { fieldsOf, findListHeader } from './list-columns.ts';
import type { ColumnMap, ListColumns } from './list-fields.ts';
import { type Format, maxCatalogBytes, type Reading } from './product.ts';
import { shopifyReader } from './shopify.ts';
import { readText } from './text.ts';
import { translationColumns } from './translations.ts';
import { wooReader } from './woo.ts';
import { isZip, readSheet } from './workbook.ts';

const mostColumns = 300;
const shopFormats = [
  ['shopify', shopifyReader],
  ['woocommerce', wooReader],
] as const;

export type Catalog = Reading & { format: Format; columns: ListColumns };

/**
 * The products in a catalogue file, with prices in `currency`. With a `map`, it is read as an owner's own list.
 * A bad file gives problems, never an exception.
 */
export async function readCatalog(
  bytes: Uint8Array,
  { currency, map = {} }: { currency: string; map?: ColumnMap },
): Promise<Catalog> {
  const layout: Pick<Catalog, 'format' | 'columns'> = { format: 'list', columns: [] };

  function read(text: string) {
    for (const [format, readerFor] of Object.keys(map).length > 0 ? [] : shopFormats) {
      const reader = readerFor(text);
      if (!reader) continue;
      layout.format = format;
      return reader(currency);
    }
    const header = findListHeader(text, map);
    const fields = fieldsOf(header, map);
    const translations = new Map(
      translationColumns(header).map(({ index, part, language }) => [index, language ? { part, language } : undefined]),
    );
    layout.columns = header.cells.slice(0, mostColumns).map((cell, index) => ({
      letters: columnLetters(index),
      header: cell.trim().slice(0, 80).toWellFormed(),
      field: fields[index] ?? null,
      translation: translations.get(index),
    }));
    return readList(text, header, fields, currency);
  }

  try {
    if (bytes.length > maxCatalogBytes) {
      throw new FileError('too_large', { megabytes: maxCatalogBytes / 2 ** 20 });
    }
    const { csv, others } = isZip(bytes) ? await readSheet(bytes) : { csv: bytes, others: [] };
    const reading = read(readText(csv));
    if (others.length > 0) {
      reading.problems.push({
        row: 1,
        severity: 'warning',
        code: 'other_sheets',
        values: { sheets: others.join(', ') },
      });
    }
    reading.problems.sort((a, b) => a.row - b.row);
    return { ...reading, ...layout };
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    const problems: Catalog['problems'] = [
      { row: error.row, code: error.code, values: error.values, severity: 'error' },
    ];
    return { products: [], problems, lacks: [], ownHandles: true, ...layout };
  }
}
