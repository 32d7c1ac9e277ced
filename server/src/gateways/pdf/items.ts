import { placesOf, type Stack, setRow, startTable } from './row.ts';
import type { Sheet } from './sheet.ts';
import { widthOf } from './text.ts';
import { body, gap, small } from './theme.ts';

type Item = { title: string; detail: string | null; figures: string[] };

/** An order's lines. `headings` name the item and then each of its figures, which take the room that they need. */
export function drawItems(sheet: Sheet, headings: string[], items: Item[]) {
  const figures = headings.slice(1).map((heading, column) => {
    const widest = items.reduce(
      (most, item) => Math.max(most, widthOf(item.figures[column] ?? '', body, sheet.rtl)),
      widthOf(heading, small, sheet.rtl),
    );
    return { width: Math.min(widest, sheet.whole.width * 0.3), align: 'end' as const };
  });
  const left = figures.reduce((rest, { width }) => rest - width - gap, sheet.whole.width);
  const places = placesOf([{ width: left }, ...figures], gap);
  const row = (cells: Stack['texts'][]) =>
    setRow(
      sheet,
      places.map((place, at) => ({ place, texts: cells[at] ?? [] })),
      5,
    );

  sheet.y += gap;
  const draw = startTable(sheet, row(headings.map((heading) => [[heading, small]])));
  for (const { title, detail, figures } of items) {
    const item: Stack['texts'] = [
      [title, body],
      [detail, small],
    ];
    draw(row([item, ...figures.map((figure): Stack['texts'] => [[figure, body]])]));
  }
}
