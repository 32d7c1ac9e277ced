import { MessageChannel } from 'node:worker_threads';
import { Piscina } from 'piscina';
import type { Pictures } from '../pictures/pictures.ts';
import { type PackedTable, pack } from './batches.ts';
import type { PrintedDocument, PrintedSlip } from './document.ts';
import type { Job } from './job.ts';
import type { PrintedReport, ReportOptions } from './report.ts';

export type { Cell, Chart, Column, Figure, Measure, PrintedReport, Table } from './report.ts';
export type { PrintedDocument, PrintedSlip };
export type Pdf = ReturnType<typeof createPdf>;

/** Drawing blocks its thread, so it happens in a worker that starts with its first job and stops when left idle. */
const createWorker = (niceIncrement: number) =>
  new Piscina<Job, Uint8Array<ArrayBuffer>>({
    filename: new URL('./worker.ts', import.meta.url).href,
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: 60_000,
    recordTiming: false,
    niceIncrement,
    // Nearly all that drawing allocates is dead by the next row, so a small nursery costs no time.
    resourceLimits: { maxYoungGenerationSizeMb: 8 },
  });

type Sources = {
  pictures: Pick<Pictures, 'read'>;
  /** The texts that the owner has reworded in a language. */
  rewording(language: string): Promise<Record<string, string>>;
};

export function createPdf({ pictures, rewording }: Sources) {
  const documents = createWorker(0);
  // Reports have a worker of their own, which gives way to everything else, so no receipt or checkout waits for one.
  const reports = createWorker(5);

  const lookOf = async (language: string, logo: string | null) => ({
    language,
    reworded: await rewording(language),
    logo: (logo && (await pictures.read(logo, 'large'))) || null,
  });

  return {
    /** The same document, language and wording always give the same bytes. */
    render: async (document: PrintedDocument, language: string) =>
      documents.run({ document, ...(await lookOf(language, document.seller.logo)) }),

    slip: async (slip: PrintedSlip, { language, paper }: Pick<ReportOptions, 'language' | 'paper'>) =>
      documents.run({ slip, paper, ...(await lookOf(language, slip.seller.logo)) }),

    /** Reports are drawn one at a time, in the order in which they are asked for. */
    async report({ tables: whole, ...report }: PrintedReport, { language, paper, signal, onProgress }: ReportOptions) {
      const tables: PackedTable[] = [];
      for (const table of whole) tables.push(await pack(table, signal));
      const look = await lookOf(language, report.shop.logo);
      const { port1: heard, port2: progress } = new MessageChannel();
      heard.on('message', (done) => onProgress?.(done));
      const job = { report, tables, paper, progress, ...look };
      const bytes = await reports
        .run(job, { signal: signal ?? null, transferList: [progress] })
        .finally(() => heard.removeAllListeners().close());
      onProgress?.(1);
      return bytes;
    },

    /** Finishes what is being drawn or waits its turn, then stops the workers. */
    async close() {
      await Promise.all([documents.close(), reports.close()]);
    },
  };
}
