import { createCells } from './cells.ts';
import { FileError } from './errors.ts';
import { columnsOf, findHeader, lacking, recogniser } from './header.ts';
import type { Reading } from './product.ts';
import { headers } from './shopify-columns.ts';
import { readProduct } from './shopify-product.ts';
import { createVariantReader } from './shopify-variants.ts';
import { readTable } from './table.ts';

const recognise = recogniser(headers);

/** Gives the reader of Shopify's product CSV, if the text is one. Rows that share a handle, in any case, are one product. */
export function shopifyReader(text: string) {
  const header = findHeader(text, recognise);
  const fields = header.cells.map(recognise);
  if (!fields.includes('handle') || !fields.includes('title')) return undefined;

  return (currency: string): Reading => {
    const columns = columnsOf(header, fields);
    if (!columns.has('price')) {
      const [classic, newer] = headers.price;
      throw new FileError('no_shopify_price', { classic, newer }, header.row);
    }
    const table = readTable(text, header, columns);
    const cells = createCells(table, headers);
    const readVariant = createVariantReader(table, cells, currency);
    const groups = Map.groupBy(table.rows, (row) => row.cells.handle?.normalize().toLowerCase());
    const products = [...groups].flatMap(([handle, rows]) =>
      cells.unlessWrong(rows, () => {
        const main = rows.find((row) => row.cells.title) ?? rows[0];
        if (handle && main) return readProduct(main, rows, cells, readVariant);
        for (const row of rows) cells.report('error', row, 'handle', 'no_handle');
        return undefined;
      }),
    );
    const lacks = lacking(columns, {
      description: ['description'],
      category: ['type', 'taxonomy'],
      hidden: ['published', 'status', 'giftCard'],
      sku: ['sku'],
      compareAt: ['compareAt'],
      stock: ['quantity'],
      oversell: ['policy'],
    });
    return { products, problems: cells.problems, lacks, ownHandles: true };
  };
}
