import { Piscina } from 'piscina';
import type { PrintedDocument, PrintJob } from './document.ts';

export type { PrintedDocument };
export type Pdf = ReturnType<typeof createPdf>;

/** pdfmake blocks its thread, so it lives in a worker that starts with the first job and stops when left idle. */
export function createPdf() {
  const pool = new Piscina<PrintJob, Uint8Array<ArrayBuffer>>({
    filename: new URL('./worker.ts', import.meta.url).href,
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: 60_000,
    recordTiming: false,
  });
  return {
    /** The same document and language always give the same bytes. */
    render: (document: PrintedDocument, language: string) => pool.run({ document, language }),
    /** Finishes the documents already asked for, then stops the worker. */
    close: () => pool.close(),
  };
}
