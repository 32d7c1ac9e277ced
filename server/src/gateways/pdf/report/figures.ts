import { isolate } from '@tillroll/shared';
import type { Figure } from '../report.ts';
import { drawRow, placesOf, type Stack, setRow } from '../row.ts';
import type { Sheet } from '../sheet.ts';
import { widthOf } from '../text.ts';
import { colors, large, small } from '../theme.ts';
import type { Wording } from '../wording.ts';

const [between, inset] = [8, 10];

/** The change, where a share of the earlier value means anything, and that value. */
function comparison(figure: Figure, { t, cell, numbers, language }: Wording) {
  const { value, before } = figure;
  if (before === null) return null;
  const earlier = t('before', { value: cell(before, figure) });
  if (before <= 0) return earlier;
  const signed = numbers({ style: 'percent', signDisplay: 'exceptZero', maximumFractionDigits: 1 });
  return `${isolate(signed((value - before) / before), language)} · ${earlier}`;
}

/** Cards in even rows of at most four. */
export function drawFigures(sheet: Sheet, figures: Figure[], wording: Wording) {
  const across = Math.ceil(figures.length / Math.ceil(figures.length / 4));
  const width = (sheet.whole.width - between * (across - 1)) / across;
  const inner = width - 2 * inset;
  const values = figures.map((figure) => wording.cell(figure.value, figure));
  // An amount is made smaller rather than broken over two lines.
  const widest = Math.max(inner, ...values.map((value) => widthOf(value, large, sheet.rtl)));
  const strong = { ...large, size: Math.floor((large.size * inner) / widest) };

  for (let start = 0; start < figures.length; start += across) {
    const shown = figures.slice(start, start + across);
    const cards = placesOf(
      shown.map(() => ({ width })),
      between,
    );
    const stacks = shown.map(
      (figure, at): Stack => ({
        place: { x: at * (width + between) + inset, width: inner },
        texts: [
          [figure.label, small],
          [values[start + at] ?? null, strong],
          [comparison(figure, wording), { ...small, size: 7.5 }],
        ],
      }),
    );
    const row = setRow(sheet, stacks, 8);
    sheet.y += between;
    sheet.need(row.height);
    for (const card of cards) sheet.fill(card, sheet.y, row.height, colors.panel, 5);
    drawRow(sheet, row);
  }
}
