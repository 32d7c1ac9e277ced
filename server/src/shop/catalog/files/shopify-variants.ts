import { createAmounts, priced } from './amounts.ts';
import { type Cells, eitherOf, no, textUpTo, yes } from './cells.ts';
import { type ImportedVariant, limits } from './product.ts';
import type { Field } from './shopify-columns.ts';
import type { Row, Table } from './table.ts';

const oversells = eitherOf(['continue', ...yes], ['deny', ...no]);

/** Gives the reader of a row's variant, all but its option values. */
export function createVariantReader(table: Table<Field>, cells: Cells<Field>, currency: string) {
  const { columns, rows } = table;
  const amounts = createAmounts(table, cells, currency, 'price');
  const uncounted = !columns.has('quantity') && rows.find((row) => row.cells.tracker);
  if (uncounted) {
    cells.report('warning', uncounted, 'quantity', 'no_quantities');
  }

  function stockOf(row: Row<Field>) {
    const tracked = columns.has('tracker') ? row.cells.tracker : row.cells.quantity;
    return tracked ? (amounts.quantity(row, 'quantity') ?? 0) : null;
  }

  return (row: Row<Field>): Omit<ImportedVariant, 'values'> => {
    if (!row.cells.price) cells.report('error', row, 'price', 'no_variant_price');
    return {
      sku: cells.read(row, 'sku', textUpTo(limits.name)),
      ...priced(amounts.price(row, 'price'), amounts.price(row, 'compareAt')),
      stock: stockOf(row),
      oversell: cells.read(row, 'policy', oversells) ?? false,
      picture: cells.read(row, 'variantPicture', textUpTo(limits.address)),
    };
  };
}
