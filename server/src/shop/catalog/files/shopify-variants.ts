import { type Cells, eitherOf, no, textUpTo, yes } from './cells.ts';
import { decimalMarkOf, foreignTo, readPrice, readQuantity } from './numbers.ts';
import { type ImportedVariant, limits } from './product.ts';
import type { Field } from './shopify-columns.ts';
import type { Row, Table } from './table.ts';

const oversells = eitherOf(['continue', ...yes], ['deny', ...no]);

/** Gives the reader of a row's variant, all but its option values. How numbers are written is settled per column. */
export function createVariantReader({ columns, rows }: Table<Field>, cells: Cells<Field>, currency: string) {
  const markOf = (field: Field) => decimalMarkOf(rows.flatMap((row) => row.cells[field] ?? []));
  const priceMark = markOf('price');
  const compareAtMark = markOf('compareAt') ?? priceMark;
  const quantityMark = markOf('quantity') ?? priceMark;

  const isForeign = foreignTo(currency);
  const foreign = rows.find((row) => isForeign(row.cells.price ?? ''));
  if (foreign) {
    const reason = `names another currency. All prices are read as ${currency}: check the shop's currency.`;
    cells.report('warning', foreign, 'price', reason);
  }
  const uncounted = !columns.has('quantity') && rows.find((row) => row.cells.tracker);
  if (uncounted) {
    cells.report('warning', uncounted, 'quantity', 'so all tracked variants are sold out. Add that column.');
  }

  function stockOf(row: Row<Field>) {
    const tracked = columns.has('tracker') ? row.cells.tracker : row.cells.quantity;
    return tracked ? (cells.read(row, 'quantity', (text) => readQuantity(text, quantityMark)) ?? 0) : null;
  }

  return (row: Row<Field>): Omit<ImportedVariant, 'values'> => {
    if (!row.cells.price) cells.report('error', row, 'price', 'but this row is a variant. Give it a price.');
    const price = cells.read(row, 'price', (text) => readPrice(text, currency, priceMark)) ?? 0;
    const compareAt = cells.read(row, 'compareAt', (text) => readPrice(text, currency, compareAtMark)) ?? 0;
    return {
      sku: cells.read(row, 'sku', textUpTo(limits.name)),
      price,
      compareAt: compareAt > price ? compareAt : null,
      stock: stockOf(row),
      oversell: cells.read(row, 'policy', oversells) ?? false,
      picture: cells.read(row, 'variantPicture', textUpTo(limits.address)),
    };
  };
}
