import pdfmake from 'pdfmake';
import roboto from 'pdfmake/fonts/Roboto.js';
import type { Printer } from '../reports/ledger.ts';

pdfmake.setFonts(roboto);
pdfmake.setUrlAccessPolicy(() => false);
pdfmake.setLocalAccessPolicy(() => true);

const money = new Intl.NumberFormat('en', { style: 'currency', currency: 'USD' });
const day = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeZone: 'UTC' });

/** The same cells as one plain table of strings, in pdfmake's own font and default layout. */
const print: Printer = ({ tables: [{ columns, rows }] }) => {
  const texts = rows.map(([first, ...rest]) => [
    day.format(Date.parse(first)),
    ...rest.map((cell) => (typeof cell === 'number' ? money.format(cell / 100) : cell)),
  ]);
  const table = { headerRows: 1, body: [columns.map(({ title }) => title), ...texts] };
  return pdfmake.createPdf({ defaultStyle: { fontSize: 8.5 }, content: [{ table }] }).getBuffer();
};

export default print;
