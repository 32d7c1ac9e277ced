import { drawLetterhead, inSmallPrint } from '../letterhead.ts';
import type { Paper, PrintedReport } from '../report.ts';
import { drawTexts } from '../row.ts';
import { createSheet } from '../sheet.ts';
import { bold, papers } from '../theme.ts';
import type { Wording } from '../wording.ts';
import { drawChart } from './chart.ts';
import { drawFigures } from './figures.ts';
import { drawTable, type LongTable, measureTable } from './table.ts';

type Options = {
  logo: Uint8Array | null;
  paper: Paper;
  /** Called twice for each row: when it is measured, and when it is drawn. */
  onRow: () => void;
};

export function drawReport(
  report: Omit<PrintedReport, 'tables'> & { tables: LongTable[] },
  wording: Wording,
  options: Options,
) {
  const { title, period, shop, createdAt } = report;
  const tables = report.tables.map((table) => measureTable(table, wording, options.onRow));
  const upright = papers[options.paper];
  // A table that is a little too wide is set smaller; a wider one turns the report on its side.
  const wide = tables.some(({ needs }) => needs * 0.88 > upright.width - 2 * upright.margin);
  const paper = wide ? { ...upright, width: upright.height, height: upright.width } : upright;

  const sheet = createSheet({ paper, wording, title: `${title} · ${period}`, author: shop.name, createdAt });
  drawLetterhead(sheet, {
    ...shop,
    logo: options.logo,
    title,
    below: [[period, bold], ...inSmallPrint([report.comparison])],
  });
  drawFigures(sheet, report.figures, wording);
  for (const chart of report.charts) drawChart(sheet, chart, wording);
  for (const table of tables) drawTable(sheet, table, wording, options.onRow);
  if (report.notes.length > 0) drawTexts(sheet, inSmallPrint(report.notes), 18);
  return sheet.finish({ numberOnePage: true });
}
