import type { Cells } from './cells.ts';
import type { ListField } from './list-fields.ts';
import { foreignTo } from './numbers.ts';
import type { Row, Table } from './table.ts';

const currencyIn = (row: Row<ListField>) => row.cells.currency?.toUpperCase();

/** Reports what a list says about currencies, and gives a test for rows whose price may not be in the shop's. */
export function checkCurrencies({ rows, columns, headerRow }: Table<ListField>, cells: Cells<ListField>, own: string) {
  const isForeign = foreignTo(own);
  const header = columns.get('price')?.header ?? '';
  if (isForeign(header.match(/[\s,(]([A-Z]{3}|\p{Sc})\)?$/u)?.[1] ?? '')) {
    cells.report(
      'warning',
      { number: headerRow, cells: { price: header }, overflows: false },
      'price',
      'other_currency',
      { currency: own },
    );
  }

  const named = [...new Set(rows.flatMap((row) => currencyIn(row) ?? []))];
  const isNamed = (text: string) => /^[A-Z]{3}$|\p{Sc}/u.test(text);
  const isUnsure = (text: string) => (isNamed(text) ? isForeign(text) : named.length > 1);
  const unsure = (row: Row<ListField>) => row.cells.currency !== undefined && isUnsure(currencyIn(row) ?? '');
  const first = rows.find(unsure);
  if (first) {
    const mixed = named.some(isNamed) ? 'mixed_currencies' : 'mixed_currency_ids';
    const values = { number: named.length, named: named.slice(0, 10).join(', '), currency: own };
    cells.report('warning', first, 'currency', named.length > 1 ? mixed : 'foreign_currency', values);
  }
  const vague = !first && rows.find((row) => !isNamed(currencyIn(row) ?? own));
  if (vague) cells.report('warning', vague, 'currency', 'no_currency_code', { currency: own });
  return unsure;
}
