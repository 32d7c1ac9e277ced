import type { Cell, Column, Table } from '../report.ts';
import { drawTexts, placesOf, roomFor, setRow, startTable } from '../row.ts';
import type { Sheet } from '../sheet.ts';
import { widthOf } from '../text.ts';
import { body, bold, colors, type Style, small } from '../theme.ts';
import type { Wording } from '../wording.ts';

/** A table whose rows are read twice, to measure and to draw them, and are never all in memory. */
export type LongTable = Omit<Table, 'rows'> & { rows: () => Iterable<Cell[]> };
export type MeasuredTable = ReturnType<typeof measureTable>;

export const heading: Style = { ...bold, size: 12 };

const size = { usual: 8.5, least: 6.5 };
const columnGap = 10;
/** Longer text wraps before the page is turned on its side or the type made smaller. */
const fairText = 150;

const stylesAt = (size: number) => ({ header: { ...small, size }, row: { ...body, size }, total: { ...bold, size } });
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const isNumber = ({ type }: Column) => type !== 'text' && type !== 'day';

/** What each column would like, with its header on one line, and what it needs. */
export function measureTable(table: LongTable, { cell, rtl }: Wording, onRow: () => void) {
  const styles = stylesAt(size.usual);
  const columns = table.columns.map((column) => ({ column, widest: 0, last: '' }));
  function measure(row: Cell[], style: Style) {
    for (const [at, entry] of columns.entries()) {
      const text = cell(row[at] ?? null, entry.column);
      if (text !== entry.last) entry.widest = Math.max(entry.widest, widthOf(text, style, rtl));
      entry.last = text;
    }
  }
  for (const row of table.totals) measure(row, styles.total);
  for (const row of table.rows()) {
    measure(row, styles.row);
    onRow();
  }
  const widths = columns.map(({ column, widest }) => {
    const longestWord = Math.max(...column.title.split(' ').map((word) => widthOf(word, styles.header, rtl)));
    return {
      needs: Math.max(longestWord, column.type === 'text' ? Math.min(widest, fairText) : widest),
      likes: Math.max(widest, widthOf(column.title, styles.header, rtl)),
    };
  });
  const gaps = columnGap * (columns.length - 1);
  return { ...table, widths, gaps, needs: sum(widths.map(({ needs }) => needs)) + gaps };
}

/** Spare room goes to columns that would otherwise wrap, and then to all. With too little room the type shrinks. */
function fit({ widths, columns, gaps, needs }: MeasuredTable, room: number) {
  const scale = Math.min(1, room / needs);
  const wanted = sum(widths.map((width) => width.likes - width.needs));
  const given = Math.min(Math.max(0, room - needs), wanted);
  const spare = Math.max(0, room - gaps - sum(widths.map((width) => width.likes))) / widths.length;
  const places = widths.map((width, at) => ({
    width: width.needs * scale + (wanted && ((width.likes - width.needs) * given) / wanted) + spare,
    // Digits run from the left in every script, so units line up on the right even on a mirrored page.
    // The first column names its row, whatever its type.
    align: at > 0 && columns[at] && isNumber(columns[at]) ? ('right' as const) : ('start' as const),
  }));
  const typeSize = Math.max(size.least, Math.floor(size.usual * scale * 10) / 10);
  return { places: placesOf(places, columnGap * scale), styles: stylesAt(typeSize) };
}

export function drawTable(sheet: Sheet, table: MeasuredTable, { t, cell }: Wording, onRow: () => void) {
  const { places, styles } = fit(table, sheet.whole.width);
  const set = (texts: string[], style: Style) =>
    setRow(
      sheet,
      places.map((place, at) => ({ place, texts: [[texts[at] ?? null, style]] })),
      3,
    );
  const rowOf = (cells: Cell[], style: Style) =>
    set(
      table.columns.map((column, at) => cell(cells[at] ?? null, column)),
      style,
    );

  const header = set(
    table.columns.map(({ title }) => title),
    styles.header,
  );
  const [first] = table.rows();
  const firstRow = first
    ? rowOf(first, styles.row)
    : setRow(sheet, [{ place: sheet.whole, texts: [[t('empty'), styles.header]] }], 3);
  sheet.y += 20;
  sheet.need(24 + roomFor(sheet, header) + roomFor(sheet, firstRow));
  drawTexts(sheet, [[table.title, heading]], 0);
  sheet.y += 3;

  const draw = startTable(sheet, header);
  if (!first) draw(firstRow);
  for (const cells of table.rows()) {
    draw(rowOf(cells, styles.row));
    onRow();
  }
  if (table.totals.length > 0) sheet.rule(colors.ink);
  for (const cells of table.totals) draw(rowOf(cells, styles.total));
}
