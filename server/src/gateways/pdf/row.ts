import type { Place, Sheet } from './sheet.ts';
import type { Line } from './text.ts';
import { colors, lineHeight, type Style } from './theme.ts';

/** Texts one below the other, starting `top` points down. An empty one takes no room. */
export type Stack = { place: Place; texts: [text: string | null, style: Style][]; top?: number };

export type Row = ReturnType<typeof setRow>;

/** Stacks side by side, with `padding` above and below. */
export function setRow(sheet: Sheet, stacks: Stack[], padding = 0) {
  let tallest = 0;
  const cells = stacks.map(({ place, texts, top = 0 }) => {
    let lines: Line[] = [];
    for (const [text, style] of texts) {
      if (text?.trim()) lines = lines.concat(sheet.set(text.trim(), style, place.width));
    }
    tallest = Math.max(
      tallest,
      lines.reduce((height, line) => height + lineHeight(line.style), top),
    );
    return { place, lines, top };
  });
  return { cells, padding, height: tallest + 2 * padding };
}

/** What a row needs of the page that it starts on: a short row stays whole, and a tall one runs on over pages. */
export const roomFor = (sheet: Sheet, { height }: Row) => Math.min(height, (sheet.bottom - sheet.top) / 4);

/** `turnPage` is for a table, which repeats its header. */
export function drawRow(sheet: Sheet, row: Row, turnPage = sheet.turnPage) {
  if (sheet.y + roomFor(sheet, row) > sheet.bottom) turnPage();
  let { cells } = row;
  while (true) {
    const start = sheet.y + row.padding;
    const left: Row['cells'] = [];
    for (const { place, lines, top } of cells) {
      let y = start + top;
      for (const [index, line] of lines.entries()) {
        if (y + lineHeight(line.style) > sheet.bottom) {
          left.push({ place, lines: lines.slice(index), top: 0 });
          break;
        }
        sheet.put(line, place, y);
        y += lineHeight(line.style);
      }
      sheet.y = Math.max(sheet.y, y + row.padding);
    }
    if (left.length === 0) return;
    cells = left;
    turnPage();
  }
}

/** Texts across the whole page, `above` points below what came before. */
export function drawTexts(sheet: Sheet, texts: Stack['texts'], above: number) {
  sheet.y += above;
  drawRow(sheet, setRow(sheet, [{ place: sheet.whole, texts }]));
}

/** Places for columns of these widths, `gap` apart. */
export function placesOf(columns: Omit<Place, 'x'>[], gap: number) {
  let x = 0;
  return columns.map((column): Place => {
    x += column.width + gap;
    return { ...column, x: x - column.width - gap };
  });
}

/** Returns a function that draws a row, under a header that is repeated on every page, and is never left alone at the foot of one. */
export function startTable(sheet: Sheet, header: Row) {
  let started = false;
  function drawHeader() {
    drawRow(sheet, header);
    sheet.rule(colors.ink);
  }
  function turnPage() {
    sheet.turnPage();
    // A header that leaves no room for rows would be repeated without end.
    if (roomFor(sheet, header) === header.height) drawHeader();
  }
  return (row: Row) => {
    if (!started) {
      sheet.need(roomFor(sheet, header) + roomFor(sheet, row));
      drawHeader();
      started = true;
    }
    drawRow(sheet, row, turnPage);
    sheet.rule();
  };
}
