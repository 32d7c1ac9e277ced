import { hash } from 'node:crypto';
import type { Cells } from './cells.ts';
import { type ListField, optionFields } from './list-fields.ts';
import { limits } from './product.ts';
import { type Row, type Table, withoutRepeats } from './table.ts';

const total = /^(?:(?:grand |sub)?total|итого|всего|разом|summe|gesamt|totale|razem|toplam):?$/i;

/** The rows that are products or variants, each with the name and category that it leaves to the rows above. */
function filledIn({ rows, columns }: Table<ListField>, cells: Cells<ListField>) {
  let section: string | undefined;
  let above: Row<ListField>['cells'] = {};
  return rows.flatMap((row) => {
    const [only, ...others] = Object.values(row.cells);
    if (only === undefined) return [];
    const field = row.cells.title ? 'title' : row.cells.sku ? 'sku' : 'category';
    if (total.test(row.cells[field] ?? '')) {
      cells.report('warning', row, field, 'total_row');
      return [];
    }
    if (others.length === 0 && row.cells[field] && (field === 'category' || !columns.has('category'))) {
      if (field !== 'category') cells.report('warning', row, field, 'heading_row');
      section = only;
      return [];
    }
    const continues = !row.cells.title && optionFields.some((option) => row.cells[option]);
    const inherited = continues ? { title: above.title, category: above.category, handle: above.handle } : {};
    above = { category: section, ...inherited, ...row.cells };
    return { ...row, cells: above };
  });
}

/** Case, spacing, full-width letters and a closing full stop do not make another product. */
const plain = (text: string) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\s+/g, '-')
    .replace(/(?<=.)\.$/, '');

function handleOf({ cells: { handle, category, title } }: Row<ListField>) {
  const words = (handle ? [handle] : [category, title]).flatMap((part) => (part ? plain(part) : [])).join('/');
  return words.length > limits.name ? hash('sha256', words) : words;
}

/** A list's rows by product: those with the same handle, or else with the same name in the same category. */
export const groupRows = (table: Table<ListField>, cells: Cells<ListField>) =>
  Map.groupBy(withoutRepeats(filledIn(table, cells)), handleOf);
