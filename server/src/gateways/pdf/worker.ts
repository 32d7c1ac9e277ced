import pdfmake from 'pdfmake';
import type { PrintJob } from './document.ts';
import { fontFiles } from './fonts.ts';
import { layOut } from './layout.ts';
import { wordingFor } from './wording.ts';

// Left open, pdfmake fetches any URL and reads any file that a document names.
const readable = new Set(Object.values(fontFiles).flatMap(({ normal, bold }) => [normal, bold]));
pdfmake.setUrlAccessPolicy(() => false);
pdfmake.setLocalAccessPolicy((path) => readable.has(path));
pdfmake.setFonts(fontFiles);

export default function render({ document, language }: PrintJob) {
  return pdfmake.createPdf(layOut(document, wordingFor(document, language))).getBuffer();
}
