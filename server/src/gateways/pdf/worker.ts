import pdfmake from 'pdfmake';
import type { PrintJob } from './document.ts';
import { fontFiles, mainFont } from './fonts.ts';
import { layOut } from './layout.ts';
import type { PrintedReport, ReportOptions } from './report.ts';
import { text } from './text.ts';
import { valuesIn } from './values.ts';
import { wordingFor } from './wording.ts';

// Left open, pdfmake fetches any URL and reads any file that a document names.
const readable = new Set(Object.values(fontFiles).flatMap(({ normal, bold }) => [normal, bold]));
pdfmake.setUrlAccessPolicy(() => false);
pdfmake.setLocalAccessPolicy((path) => readable.has(path));
pdfmake.setFonts(fontFiles);

export default function render({ document, language }: PrintJob) {
  return pdfmake.createPdf(layOut(document, wordingFor(document, language))).getBuffer();
}

export function report({ report, language, paper }: { report: PrintedReport } & ReportOptions) {
  const show = valuesIn(language);
  const content = [
    ...[report.shop.name, report.title, report.period].map((line) => text(line)),
    ...report.figures.map((figure) => text(`${figure.label} ${show(figure.value, figure)}`)),
    ...report.tables.flatMap(({ title, columns, rows, totals }) => {
      const body = [...rows, ...totals].map((row) => columns.map((column, at) => text(show(row[at] ?? null, column))));
      return [text(title), { table: { headerRows: 1, body: [columns.map((column) => text(column.title)), ...body] } }];
    }),
    ...report.notes.map((note) => text(note)),
  ];
  const pageSize = paper === 'A4' ? 'A4' : 'LETTER';
  return pdfmake.createPdf({ pageSize, defaultStyle: { font: mainFont, fontSize: 8 }, content }).getBuffer();
}
