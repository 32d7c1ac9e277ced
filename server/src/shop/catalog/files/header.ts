import Papa from 'papaparse';
import { type FileCode, FileError } from './errors.ts';
import { Detail } from './product.ts';

const separators = [',', ';', '\t', '|'];
/** How far down the header is looked for. */
const head = { rows: 50, characters: 200_000 };

/** The headers that each field may have, the usual one first. */
export type Headers<Field extends string> = Record<Field, readonly [string, ...string[]]>;
export type Columns<Field> = Map<Field, { index: number; header: string }>;
export type Header = { separator: string; row: number; cells: string[] };
export type Recognise<Field> = (header: string) => Field | undefined;

/** A column's letters in a spreadsheet: 0 is A, 26 is AA. */
export function columnLetters(index: number): string {
  return (index >= 26 ? columnLetters(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));
}

/** A header without its case, accents, spaces and signs. */
export const bare = (header: string) =>
  header
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, '');

export function recogniser<Field extends string>(headers: Headers<Field>): Recognise<Field> {
  const fieldOf = new Map<string, Field>();
  for (const field in headers) for (const name of headers[field]) fieldOf.set(bare(name), field);
  return (header) => fieldOf.get(bare(header));
}

/** The separator and the row that give the most known headers; if none is known, the first row of the usual width. */
export function findHeader(text: string, recognise: Recognise<string>) {
  let best: Header = { separator: ',', row: 1, cells: [] };
  let highest = 0;
  for (const separator of separators) {
    const { data } = Papa.parse<string[]>(text.slice(0, head.characters), { delimiter: separator, preview: head.rows });
    for (const [index, cells] of data.entries()) {
      const filled = cells.filter((cell) => cell.trim());
      if (filled.length < 2) continue;
      const known = new Set(filled.flatMap((cell) => recognise(cell) ?? [])).size;
      const score = known || data.filter(({ length }) => length === cells.length).length / (head.rows + 1);
      if (score > highest) [best, highest] = [{ separator, row: index + 1, cells }, score];
    }
  }
  return best;
}

/** Where each field is, given the field of each of the header's cells. */
export function columnsOf<Field>(
  { row, cells }: Header,
  fields: (Field | undefined)[],
  code: FileCode = 'twin_columns',
) {
  const columns: Columns<Field> = new Map();
  for (const [index, field] of fields.entries()) {
    if (!field) continue;
    const header = cells[index]?.trim() ?? '';
    const twin = columns.get(field);
    if (twin) {
      const first = `${columnLetters(twin.index)} ("${twin.header}")`;
      throw new FileError(code, { first, second: `${columnLetters(index)} ("${header}")` }, row);
    }
    columns.set(field, { index, header });
  }
  return columns;
}

/** The details for which the file has none of the columns that could give them. */
export const lacking = <Field>(columns: Columns<Field>, sources: Record<Detail, Field[]>) =>
  Detail.options.filter((detail) => !sources[detail].some((field) => columns.has(field)));
