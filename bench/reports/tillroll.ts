import { createPdf } from '../../server/src/gateways/pdf/index.ts';
import type { Printer } from './ledger.ts';

const print: Printer = async (report) => {
  const pdf = createPdf({ pictures: { read: async () => undefined }, rewording: async () => ({}) });
  return pdf.report(report, { language: 'en', paper: 'A4' }).finally(pdf.close);
};

export default print;
