import { decimalsOf, directionOf, shorten, toDecimal } from '@tillroll/shared';
import { stringify } from 'csv-stringify/sync';
import writeXlsxFile, { type CellObject } from 'write-excel-file/node';
import type { Cell, Column, PrintedReport, Table } from '../../../gateways/pdf/index.ts';
import { guard } from '../../catalog/files/formulas.ts';

interface Job {
  report: PrintedReport;
  language: string;
}

const partsPerMillion = 1_000_000;

const headingOf = (column: Column) => (column.type === 'money' ? `${column.title} (${column.currency})` : column.title);

/** With its currency in the cell, no spreadsheet adds it to its column. */
const foreign = ({ amount, currency }: Extract<Cell, { amount: number }>) =>
  `${currency} ${toDecimal(amount, currency)}`;

const aboutOf = ({ shop, title, period, comparison }: PrintedReport) => [
  shop.name,
  title,
  period,
  ...(comparison ? [comparison] : []),
];

function csvCell(cell: Cell, column: Column | undefined) {
  if (cell === null) return '';
  if (typeof cell === 'object') return foreign(cell);
  if (typeof cell === 'string') return guard(cell);
  if (column?.type === 'money') return toDecimal(cell, column.currency);
  return column?.type === 'percent' ? `${cell / (partsPerMillion / 100)}%` : String(cell);
}

/** The tables one below another, each under its title. The byte-order mark tells Excel that it is UTF-8. */
export function csv({ report }: Job) {
  const tables = report.tables.flatMap(({ title, columns, rows, totals }) => [
    [],
    [guard(title)],
    columns.map((column) => guard(headingOf(column))),
    ...[...rows, ...totals].map((row) => row.map((cell, index) => csvCell(cell, columns[index]))),
  ]);
  const lines = [aboutOf(report).map(guard), ...tables, [], ...report.notes.map((note) => [guard(note)])];
  // Unquoted, these would start a new cell in a spreadsheet that is set to another separator.
  return Buffer.from(stringify(lines, { bom: true, quoted_match: /[;\t|]/ }));
}

/** Text is stored as text, which a spreadsheet never runs. */
function xlsxCell(cell: Cell, column: Column | undefined): CellObject | null {
  if (cell === null) return null;
  if (typeof cell === 'object') return { value: foreign(cell), align: 'right' };
  if (typeof cell === 'string')
    return column?.type === 'day' ? { value: new Date(cell), format: 'yyyy-mm-dd', align: 'left' } : { value: cell };
  if (column?.type === 'percent') return { value: cell / partsPerMillion, format: '0.00##%' };
  const decimals = column?.type === 'money' ? decimalsOf(column.currency) : 0;
  return { value: cell / 10 ** decimals, format: `#,##${(0).toFixed(decimals)}` };
}

function widthOf({ columns, rows, totals }: Table, index: number) {
  const cells = [...rows.slice(0, 500), ...totals].map((row) => csvCell(row[index] ?? null, columns[index]).length);
  return Math.min(
    60,
    Math.max(...cells, ...columns.slice(index, index + 1).map((column) => headingOf(column).length)) + 4,
  );
}

/** A sheet for each table, and a last one that says what they are. */
export async function xlsx({ report, language }: Job) {
  const rightToLeft = directionOf(language) === 'rtl';
  const bold = (cell: CellObject | null): CellObject => ({ ...cell, fontWeight: 'bold' });
  // A sheet's name has at most 31 characters, lacks some signs, and is unlike every other.
  const nameOf = (title: string, index: number) =>
    `${index + 1} ${shorten(title.replaceAll(/[[\]\\/:*?']/g, ' '), 27)}`;
  const sheets = report.tables.map((table, place) => {
    const { title, columns, rows, totals } = table;
    const isNumber = ({ type }: Column) => type !== 'text' && type !== 'day';
    return {
      ...{ sheet: nameOf(title, place), rightToLeft, stickyRowsCount: 1 },
      columns: columns.map((_, index) => ({ width: widthOf(table, index) })),
      data: [
        columns.map((column) => bold({ value: headingOf(column), ...(isNumber(column) && { align: 'right' }) })),
        ...rows.map((row) => row.map((cell, index) => xlsxCell(cell, columns[index]))),
        ...totals.map((row) => row.map((cell, index) => bold(xlsxCell(cell, index > 0 ? columns[index] : undefined)))),
      ],
    };
  });
  const data = [...aboutOf(report), ...report.shop.details, ...report.notes].map((value) => [{ value, wrap: true }]);
  const about = { sheet: nameOf(report.title, sheets.length), rightToLeft, columns: [{ width: 100 }], data };
  return writeXlsxFile([...sheets, about]).toBuffer();
}
