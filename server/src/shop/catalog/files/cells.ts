import { ValueError } from './errors.ts';
import { columnLetters, type Headers } from './header.ts';
import { htmlToText } from './html.ts';
import { limits, type Problem } from './product.ts';
import type { Row, Table } from './table.ts';

export type Cells<Field extends string> = ReturnType<typeof createCells<Field>>;

/** Reads a table's cells, and collects problems that name the cell and its value. */
export function createCells<Field extends string>({ columns }: Table<Field>, headers: Partial<Headers<Field>>) {
  const problems: Problem[] = [];

  function report(severity: Problem['severity'], row: Row<Field>, field: Field, reason: string) {
    const column = columns.get(field);
    const value = row.cells[field];
    const cell = column
      ? `Cell ${columnLetters(column.index)}${row.number} (${column.header})`
      : `"${headers[field]?.[0] ?? field}" of row ${row.number} (the file has no such column)`;
    const message = value ? `${cell} is ${quote(value)}, which ${reason}` : `${cell} is empty, ${reason}`;
    problems.push({ row: row.number, severity, message });
  }

  /** A cell's parsed value; null when it is empty, or wrong and now reported. */
  function read<Value>(row: Row<Field>, field: Field, parse: (text: string) => Value) {
    const text = row.cells[field];
    try {
      return text === undefined ? null : parse(text);
    } catch (error) {
      if (!(error instanceof ValueError)) throw error;
      report('error', row, field, error.message);
      return null;
    }
  }

  /** What `make` gives for some rows, or nothing if they have an error. */
  function unlessWrong<Value>(rows: Row<Field>[], make: () => Value | undefined) {
    const before = problems.length;
    for (const { number: row } of rows.filter(({ overflows }) => overflows)) {
      const message = `Row ${row} has more cells than the header. Put quotes around values that hold the separator.`;
      problems.push({ row, severity: 'error', message });
    }
    const value = problems.length > before ? undefined : make();
    return value && problems.slice(before).every(({ severity }) => severity === 'warning') ? [value] : [];
  }

  /** Reports the row of the first thing that a product has too many of. */
  function refuseExtra(rows: Row<Field>[], things: 'variants' | 'pictures', field: Field) {
    const extra = rows[limits[things]];
    if (extra) report('error', extra, field, `has over ${limits[things]} ${things}. Split it into several products.`);
  }

  return { problems, report, read, unlessWrong, refuseExtra };
}

function quote(value: string) {
  return JSON.stringify(value.length > 60 ? `${value.slice(0, 60).toWellFormed()}…` : value);
}

export const textUpTo = (limit: number) => (text: string) => {
  if (text.length > limit) throw new ValueError(`is over ${limit.toLocaleString('en')} characters long. Shorten it.`);
  return text;
};

export const name = textUpTo(limits.name);

export const description = (html: string) => textUpTo(limits.description)(htmlToText(html));

/** The narrowest category of a path such as `Home > Kitchen`. */
export const lastPart = (path: string) => name(path.slice(path.lastIndexOf('>') + 1).trim()) || null;

/** Pictures listed in one cell. A comma inside a lone URL is a part of it. */
export function pictureList(text: string) {
  const parts = text.split(/^https?:/i.test(text) ? /[,;|]\s|[\s,;|](?=https?:)/i : /[,;|\n]/);
  const pictures = [...new Set(parts.map((part) => textUpTo(limits.address)(part.trim())).filter(Boolean))];
  if (pictures.length > limits.pictures) throw new ValueError(`has over ${limits.pictures} pictures. Remove some.`);
  return pictures;
}

/** A word in lower case, or a whole number as it was before a spreadsheet made it `1.0` or `1E+00`. */
export function plainWord(text: string) {
  const word = text.normalize('NFKC').toLowerCase();
  const number = Number(word.replace(/,0$/, ''));
  return Number.isSafeInteger(number) ? String(number) : word;
}

/** Parses one of two lists of words, in any case, as true or false. */
export const eitherOf = (trues: string[], falses: string[]) => (text: string) => {
  const word = plainWord(text);
  if (trues.includes(word) || falses.includes(word)) return trues.includes(word);
  throw new ValueError(`is not a known value. Write ${trues[0]} or ${falses[0]}.`);
};

// Spreadsheets save TRUE and FALSE in their own language.
export const yes = 'true yes y t 1 on x да истина wahr ja vrai oui verdadero sí si vero verdadeiro sim'.split(' ');
export const no = 'false no n f 0 off нет ложь falsch nein faux non falso não'.split(' ');

export const isTrue = eitherOf(yes, no);
