import { createCells } from './cells.ts';
import { FileError } from './errors.ts';
import type { Catalog } from './product.ts';
import { type Field, headers } from './shopify-columns.ts';
import { readProduct } from './shopify-product.ts';
import { createVariantReader } from './shopify-variants.ts';
import { readTable, type Table } from './table.ts';

const required = ['handle', 'title', 'price'] as const;

/** Reads Shopify's product CSV, where the rows that share a handle, in any case, are one product. */
export function readShopify(text: string, currency: string): Catalog {
  const table = readTable(text, headers);
  checkColumns(table);
  if (table.rows.length === 0) {
    throw new FileError('The file has no products below its header. Export the products again.', table.headerRow);
  }
  const cells = createCells(table, headers);
  const readVariant = createVariantReader(table, cells, currency);
  const { problems } = cells;
  const products = [];

  for (const [handle, rows] of Map.groupBy(table.rows, (row) => row.cells.handle?.normalize().toLowerCase())) {
    const before = problems.length;
    for (const row of rows) {
      if (row.overflows) {
        const message = `Row ${row.number} has more cells than the header. Put quotes around values that hold the separator.`;
        problems.push({ row: row.number, severity: 'error', message });
      } else if (!handle) {
        cells.report(
          'error',
          row,
          'handle',
          "but every row needs its product's handle. Write one, such as flat-white.",
        );
      }
    }
    const main = rows.find((row) => row.cells.title) ?? rows[0];
    if (!main || problems.length > before) continue;
    const product = readProduct(main, rows, cells, readVariant);
    if (problems.slice(before).every(({ severity }) => severity === 'warning')) products.push(product);
  }
  return { products, problems: problems.sort((a, b) => a.row - b.row) };
}

function checkColumns({ columns, headerRow }: Table<Field>) {
  const missing = required.filter((field) => !columns.has(field));
  if (missing.length === 0) return;
  const lack = `no ${missing.map((field) => `"${headers[field].join('" or "')}" column`).join(' and no ')}`;
  const message =
    missing.length > 1
      ? `The file is not a Shopify product CSV: it has ${lack}. Export it from Shopify's Products page, or add them.`
      : `The file has ${lack}. Add it to row ${headerRow}.`;
  throw new FileError(message, headerRow);
}
