import type { Cells } from './cells.ts';
import { type DecimalMark, decimalMarkOf, foreignTo, readPrice, readQuantity } from './numbers.ts';
import type { Row, Table } from './table.ts';

/** Reads prices and quantities. How numbers are written is settled per column, or else by the main price's column. */
export function createAmounts<Field extends string>(
  { rows }: Table<Field>,
  cells: Cells<Field>,
  currency: string,
  main: NoInfer<Field>,
) {
  const marks = new Map<Field, DecimalMark | undefined>();
  function markOf(field: Field): DecimalMark | undefined {
    if (!marks.has(field)) marks.set(field, decimalMarkOf(rows.flatMap((row) => row.cells[field] ?? [])));
    return marks.get(field) ?? (field === main ? undefined : markOf(main));
  }

  const isForeign = foreignTo(currency);
  const foreign = rows.find((row) => isForeign(row.cells[main] ?? ''));
  if (foreign) cells.report('warning', foreign, main, 'other_currency', { currency });

  return {
    price: (row: Row<Field>, field: Field) =>
      cells.read(row, field, (text) => readPrice(text, currency, markOf(field))),
    quantity: (row: Row<Field>, field: Field) => cells.read(row, field, (text) => readQuantity(text, markOf(field))),
  };
}

/** A price, with the one to strike out if that is higher. */
export const priced = (price: number | null, compareAt: number | null) => ({
  price: price ?? 0,
  compareAt: (compareAt ?? 0) > (price ?? 0) ? compareAt : null,
});
