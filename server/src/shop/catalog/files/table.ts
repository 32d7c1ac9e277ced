import Papa from 'papaparse';
import { FileError } from './errors.ts';
import { unguard } from './formulas.ts';

const maxRows = 200_000;
const overlongLine = /^[^\n]{1000001}/m;
const separators = [',', ';', '\t', '|'];
/** How far down the header is looked for. */
const head = { rows: 50, characters: 200_000 };

/** The headers that each field may have, the usual one first. */
export type Headers<Field extends string> = Record<Field, readonly [string, ...string[]]>;
type Columns<Field> = Map<Field, { index: number; header: string }>;
export type Row<Field extends string> = {
  number: number;
  /** Trimmed; empty cells are left out. */
  cells: Partial<Record<Field, string>>;
  /** It has more cells than it should, so its values may be under the wrong headers. */
  overflows: boolean;
};
export type Table<Field extends string> = { headerRow: number; columns: Columns<Field>; rows: Row<Field>[] };

/** The rows of a CSV text below its header, with the cells of the known columns. */
export function readTable<Field extends string>(source: string, headers: Headers<Field>): Table<Field> {
  // Spreadsheets neither show nor number a `sep=` line.
  const text = source.replace(/^"?sep=.*\n/i, '');
  if (!text.trim()) throw new FileError('The file is empty. Export the products again.');
  if (overlongLine.test(text)) throw new FileError('The file has a line of over 1,000,000 characters. Shorten it.');

  const header = findHeader(text, headers);
  const columns = columnsOf(header);
  const width = header.cells.length;
  const rows: (Row<Field> & { width: number })[] = [];
  eachRow(text, header.separator, (number, values) => {
    if (number <= header.row || values.every((value) => !value.trim())) return;
    if (header.cells.every((name, index) => name.trim() === values[index]?.trim())) return;
    const cells: Row<Field>['cells'] = {};
    for (const [field, { index }] of columns) {
      const value = values[index]?.trim();
      if (value) cells[field] = unguard(value);
    }
    rows.push({ number, cells, width: values.length, overflows: values.slice(width).some((value) => value.trim()) });
  });

  // Spare empty cells are harmless when every row has them; in some rows only, they come from a stray separator.
  const narrowest = rows.reduce((least, row) => Math.min(least, row.width), Number.POSITIVE_INFINITY);
  for (const row of rows) row.overflows ||= row.width > Math.max(width, narrowest);
  return { headerRow: header.row, columns, rows };
}

/** A column's letters in a spreadsheet: 0 is A, 26 is AA. */
export function columnLetters(index: number): string {
  return (index >= 26 ? columnLetters(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));
}

type Header<Field> = { separator: string; row: number; cells: string[]; fields: (Field | undefined)[] };

/** The separator and the row that give the most known headers. */
function findHeader<Field extends string>(text: string, headers: Headers<Field>) {
  const bare = (name: string) => name.toLowerCase().replace(/[^\p{L}\d]/gu, '');
  const fieldOf = new Map<string, Field>();
  for (const field in headers) for (const name of headers[field]) fieldOf.set(bare(name), field);

  const known = (header: Header<Field>) => header.fields.filter(Boolean).length;
  let best: Header<Field> = { separator: ',', row: 1, cells: [], fields: [] };
  for (const separator of separators) {
    const { data } = Papa.parse<string[]>(text.slice(0, head.characters), { delimiter: separator, preview: head.rows });
    for (const [index, cells] of data.entries()) {
      const header = { separator, row: index + 1, cells, fields: cells.map((cell) => fieldOf.get(bare(cell))) };
      if (known(header) > known(best)) best = header;
    }
  }
  return best;
}

function columnsOf<Field>({ row, cells, fields }: Header<Field>) {
  const columns: Columns<Field> = new Map();
  for (const [index, field] of fields.entries()) {
    if (!field) continue;
    const header = cells[index]?.trim() ?? '';
    const twin = columns.get(field);
    if (twin) {
      const both = `${columnLetters(twin.index)} ("${twin.header}") and ${columnLetters(index)} ("${header}")`;
      throw new FileError(`Columns ${both} mean the same. Remove one of them.`, row);
    }
    columns.set(field, { index, header });
  }
  return columns;
}

function eachRow(text: string, delimiter: string, visit: (number: number, values: string[]) => void) {
  let number = 0;
  Papa.parse<string[]>(text.replace(/\n$/, ''), {
    delimiter,
    newline: '\n',
    // Fast mode splits the whole text before the first step, and so before the row limit can stop it.
    fastMode: false,
    step({ data, errors }) {
      number += 1;
      if (number > maxRows) {
        throw new FileError(`The file has over ${maxRows.toLocaleString('en')} rows. Split it into smaller files.`);
      }
      if (errors.length > 0) {
        const fix = 'Close the quote, and write a quote inside a quoted cell twice ("").';
        throw new FileError(`Row ${number} has a quoted cell that does not end properly. ${fix}`, number);
      }
      visit(number, data);
    },
  });
}
