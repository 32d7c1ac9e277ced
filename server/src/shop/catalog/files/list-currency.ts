import { namesAnother } from './amounts.ts';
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
      namesAnother(own),
    );
  }

  const named = [...new Set(rows.flatMap((row) => currencyIn(row) ?? []))];
  const isNamed = (text: string) => /^[A-Z]{3}$|\p{Sc}/u.test(text);
  const isUnsure = (text: string) => (isNamed(text) ? isForeign(text) : named.length > 1);
  const unsure = (row: Row<ListField>) => row.cells.currency !== undefined && isUnsure(currencyIn(row) ?? '');
  const first = rows.find(unsure);
  if (first) {
    const kind = named.length > 1 ? `is one of ${named.length} currencies that the file mixes` : `is not ${own}`;
    const ids = named.some(isNamed) ? '' : ', by ids that it does not explain';
    const reason = `${kind} (${named.slice(0, 10).join(', ')})${ids}. Nothing is converted: products that may not be priced in ${own} are imported hidden. Correct their prices before you show them.`;
    cells.report('warning', first, 'currency', reason);
  }
  const vague = !first && rows.find((row) => !isNamed(currencyIn(row) ?? own));
  if (vague) cells.report('warning', vague, 'currency', `is no currency code. All prices are read as ${own}.`);
  return unsure;
}
