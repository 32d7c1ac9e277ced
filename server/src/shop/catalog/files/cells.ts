import { ValueError } from './errors.ts';
import type { Problem } from './product.ts';
import { columnLetters, type Headers, type Row, type Table } from './table.ts';

export type Cells<Field extends string> = ReturnType<typeof createCells<Field>>;

/** Reads a table's cells, and collects problems that name the cell and its value. */
export function createCells<Field extends string>({ columns }: Table<Field>, headers: Headers<Field>) {
  const problems: Problem[] = [];

  function report(severity: Problem['severity'], row: Row<Field>, field: Field, reason: string) {
    const column = columns.get(field);
    const value = row.cells[field];
    const cell = column
      ? `Cell ${columnLetters(column.index)}${row.number} (${column.header})`
      : `"${headers[field][0]}" of row ${row.number} (the file has no such column)`;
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

  return { problems, report, read };
}

function quote(value: string) {
  return JSON.stringify(value.length > 60 ? `${value.slice(0, 60).toWellFormed()}…` : value);
}

export const textUpTo = (limit: number) => (text: string) => {
  if (text.length > limit) throw new ValueError(`is over ${limit.toLocaleString('en')} characters long. Shorten it.`);
  return text;
};

/** Parses one of two lists of words, in any case, as true or false. */
export const eitherOf = (trues: string[], falses: string[]) => (text: string) => {
  const word = text.toLowerCase();
  if (trues.includes(word) || falses.includes(word)) return trues.includes(word);
  throw new ValueError(`is not a known value. Write ${trues[0]} or ${falses[0]}.`);
};

// Spreadsheets save TRUE and FALSE in their own language.
export const yes = 'true yes y t 1 on x да истина wahr ja vrai oui verdadero sí si vero verdadeiro sim'.split(' ');
export const no = 'false no n f 0 off нет ложь falsch nein faux non falso não'.split(' ');
