import type { MessagePort } from 'node:worker_threads';
import type { PackedTable } from './batches.ts';
import type { PrintedDocument, PrintedSlip } from './document.ts';
import type { Paper, PrintedReport } from './report.ts';

type Common = { language: string; reworded: Record<string, string>; logo: Uint8Array | null };

/** What a worker is handed. */
export type Job = Common &
  (
    | { document: PrintedDocument }
    | { slip: PrintedSlip; paper: Paper }
    | { report: Omit<PrintedReport, 'tables'>; tables: PackedTable[]; paper: Paper; progress: MessagePort }
  );
