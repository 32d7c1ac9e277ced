import Papa from 'papaparse';
import { FileError } from './errors.ts';
import { unguard } from './formulas.ts';
import type { Columns, Header } from './header.ts';
import { maxRows } from './product.ts';
import { type TranslationColumn, translationColumns } from './translations.ts';

export type Row<Field extends string> = {
  number: number;
  /** Trimmed; empty cells are left out. */
  cells: Partial<Record<Field, string>>;
  /** It has more cells than it should, so its values may be under the wrong headers. */
  overflows: boolean;
  /** Its cell in each of the table's `translated` columns, if there are any. */
  translated?: string[];
};
export type Table<Field extends string> = {
  headerRow: number;
  columns: Columns<Field>;
  translated: TranslationColumn[];
  rows: Row<Field>[];
};

/** The rows of a CSV text below its header, with the cells of the given columns. */
export function readTable<Field extends string>(text: string, header: Header, columns: Columns<Field>): Table<Field> {
  const width = header.cells.length;
  const translated = translationColumns(header);
  const rows: (Row<Field> & { width: number })[] = [];
  eachRow(text, header.separator, (number, values) => {
    if (number <= header.row || values.every((value) => !value.trim())) return;
    if (header.cells.every((name, index) => name.trim() === values[index]?.trim())) return;
    const cells: Row<Field>['cells'] = {};
    for (const [field, { index }] of columns) {
      const value = values[index]?.trim();
      if (value) cells[field] = unguard(value);
    }
    const others =
      translated.length > 0 ? translated.map(({ index }) => unguard(values[index]?.trim() ?? '')) : undefined;
    rows.push({
      number,
      cells,
      translated: others,
      width: values.length,
      overflows: values.slice(width).some((value) => value.trim()),
    });
  });

  if (rows.length === 0) {
    throw new FileError('no_products', {}, header.row);
  }

  // Spare empty cells are harmless when every row has them; in some rows only, they come from a stray separator.
  const narrowest = rows.reduce((least, row) => Math.min(least, row.width), Number.POSITIVE_INFINITY);
  for (const row of rows) row.overflows ||= row.width > Math.max(width, narrowest);
  return { headerRow: header.row, columns, translated, rows };
}

/** A cell such as `"Earl Grey" tea` only begins like a quoted one, so it is quoted properly. Valid CSV has no match. */
function mendQuotes(text: string, separator: string) {
  const plain = `[^"\\n${separator}]`;
  const bare = new RegExp(`(?<=^|[${separator}])"${plain}+" *(?! )${plain}[^\\n${separator}]*`, 'gm');
  return text.replace(bare, (cell) => `"${cell.replaceAll('"', '""')}"`);
}

function eachRow(text: string, delimiter: string, visit: (number: number, values: string[]) => void) {
  let number = 0;
  Papa.parse<string[]>(mendQuotes(text, delimiter).replace(/\n$/, ''), {
    delimiter,
    newline: '\n',
    // Fast mode splits the whole text before the first step, and so before the row limit can stop it.
    fastMode: false,
    step({ data, errors }) {
      number += 1;
      if (number > maxRows) {
        throw new FileError('too_many_rows', { most: maxRows });
      }
      if (errors.length > 0) {
        throw new FileError('open_quote', {}, number);
      }
      visit(number, data);
    },
  });
}

/** Rows that say just what an earlier one says are left out. */
export function withoutRepeats<Field extends string>(rows: Row<Field>[]) {
  const seen = new Set<string>();
  return rows.filter(({ cells, overflows }) => seen.size < seen.add(JSON.stringify([cells, overflows])).size);
}
