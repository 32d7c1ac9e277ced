import { type CellCode, ValueError, type Values } from './errors.ts';
import { columnLetters, type Headers } from './header.ts';
import { htmlToText } from './html.ts';
import { type ImportedProduct, type ImportedTranslation, limits, type Problem } from './product.ts';
import type { Row, Table } from './table.ts';
import { readNames } from './translations.ts';

export type Cells<Field extends string> = ReturnType<typeof createCells<Field>>;

/** A cell. It has no `index` if the file lacks its column. */
type Place = { row: number; index?: number; header: string; text?: string };

/** Reads a table's cells, and collects problems that name the cell and its value. */
export function createCells<Field extends string>(
  { columns, translated, headerRow }: Table<Field>,
  headers: Partial<Headers<Field>>,
) {
  const problems: Problem[] = [];

  const placeOf = (row: Row<Field>, field: Field): Place => ({
    ...(columns.get(field) ?? { header: headers[field]?.[0] ?? field }),
    row: row.number,
    text: row.cells[field],
  });

  function reportAt(
    severity: Problem['severity'],
    { row, index, header, text }: Place,
    code: CellCode,
    values?: Values,
  ) {
    const value = text && text.length > 60 ? `${text.slice(0, 60).toWellFormed()}…` : text;
    const letters = index === undefined ? undefined : columnLetters(index);
    problems.push({ row, severity, code, values, cell: { letters, header, value } });
  }

  const report = (severity: Problem['severity'], row: Row<Field>, field: Field, code: CellCode, values?: Values) =>
    reportAt(severity, placeOf(row, field), code, values);

  function parseAt<Value>(text: string, parse: (text: string) => Value, place: () => Place) {
    try {
      return parse(text);
    } catch (error) {
      if (!(error instanceof ValueError)) throw error;
      reportAt('error', place(), error.code, error.values);
      return null;
    }
  }

  /** A cell's parsed value; null when it is empty, or wrong and now reported. */
  function read<Value>(row: Row<Field>, field: Field, parse: (text: string) => Value) {
    const text = row.cells[field];
    return text === undefined ? null : parseAt(text, parse, () => placeOf(row, field));
  }

  for (const column of translated.filter(({ language }) => !language))
    reportAt('warning', { ...column, row: headerRow, text: column.header }, 'unknown_language');

  /** Each column's first filled cell counts, except that all rows add to the names. */
  function translationsOf(rows: Row<Field>[]) {
    const translations: Record<string, ImportedTranslation> = {};
    for (const [at, { language, part, ...column }] of translated.entries()) {
      if (!language) continue;
      const filled = <Value>(parse: (text: string) => Value) =>
        rows.flatMap(({ number: row, translated }) => {
          const text = translated?.[at];
          return (text ? parseAt(text, parse, () => ({ ...column, row, text })) : null) ?? [];
        });
      const value =
        part === 'names'
          ? Object.assign({}, ...filled(readNames))
          : (filled(part === 'description' ? description : name)[0] ?? '');
      translations[language] = { ...translations[language], [part]: value };
    }
    return translations;
  }

  /** The product that `make` gives for some rows, with their translations, or nothing if they have an error. */
  function unlessWrong(rows: Row<Field>[], make: () => ImportedProduct | undefined) {
    const before = problems.length;
    for (const { number: row } of rows.filter(({ overflows }) => overflows))
      problems.push({ row, severity: 'error', code: 'row_overflows' });
    const product = problems.length > before ? undefined : make();
    if (product && translated.length > 0) product.translations = translationsOf(rows);
    return product && problems.slice(before).every(({ severity }) => severity === 'warning') ? [product] : [];
  }

  /** Reports the row of the first thing that a product has too many of. */
  function refuseExtra(rows: Row<Field>[], things: 'variants' | 'pictures', field: Field) {
    const extra = rows[limits[things]];
    if (extra) report('error', extra, field, `too_many_${things}`, { most: limits[things] });
  }

  return { problems, report, read, unlessWrong, refuseExtra };
}

export const textUpTo = (limit: number) => (text: string) => {
  if (text.length > limit) throw new ValueError('too_long', { most: limit });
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
  if (pictures.length > limits.pictures) throw new ValueError('picture_list_long', { most: limits.pictures });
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
  throw new ValueError('unknown_value', { yes: trues[0] ?? '', no: falses[0] ?? '' });
};

// Spreadsheets save TRUE and FALSE in their own language.
export const yes = 'true yes y t 1 on x да истина wahr ja vrai oui verdadero sí si vero verdadeiro sim'.split(' ');
export const no = 'false no n f 0 off нет ложь falsch nein faux non falso não'.split(' ');

export const isTrue = eitherOf(yes, no);
