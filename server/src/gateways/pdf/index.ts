import { Piscina } from 'piscina';
import type { PrintedDocument, PrintJob } from './document.ts';
import type { PrintedReport, ReportOptions } from './report.ts';

export type { Cell, Chart, Column, Figure, Measure, Paper, PrintedReport, Table } from './report.ts';
export type { PrintedDocument };
export type Pdf = ReturnType<typeof createPdf>;

const createWorker = <Job>(name: string) =>
  new Piscina<Job, Uint8Array<ArrayBuffer>>({
    filename: new URL('./worker.ts', import.meta.url).href,
    name,
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: 60_000,
    recordTiming: false,
  });

/** Drawing blocks its thread, so it happens in workers that start with their first job and stop when left idle. */
export function createPdf() {
  const documents = createWorker<PrintJob>('default');
  const reports = createWorker<{ report: PrintedReport } & Pick<ReportOptions, 'language' | 'paper'>>('report');
  return {
    /** The same document and language always give the same bytes. */
    render: (document: PrintedDocument, language: string) => documents.run({ document, language }),
    async report(report: PrintedReport, { language, paper, signal, onProgress }: ReportOptions) {
      const bytes = await reports.run({ report, language, paper }, { signal: signal ?? null });
      onProgress?.(1);
      return bytes;
    },
    /** Finishes the documents already asked for, then stops the workers. */
    async close() {
      await Promise.all([documents.close(), reports.close()]);
    },
  };
}
