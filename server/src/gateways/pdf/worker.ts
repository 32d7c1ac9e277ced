import { rowsOf } from './batches.ts';
import type { Job } from './job.ts';
import { drawReceipt } from './receipt.ts';
import { drawReport } from './report/draw.ts';
import { drawSlip } from './slip.ts';
import { wordingFor } from './wording.ts';

export default function draw(job: Job) {
  const { logo } = job;
  const wording = wordingFor(job.language, job.reworded);
  if ('document' in job) return drawReceipt(job.document, wording, logo);
  if ('slip' in job) return drawSlip(job.slip, wording, logo, job.paper);

  const { report, paper, progress } = job;
  const steps = 2 * job.tables.reduce((rows, { count }) => rows + count, 0);
  let done = 0;
  function onRow() {
    if (++done % 1000 === 0 && done < steps) progress.postMessage(done / steps);
  }
  const tables = job.tables.map((table) => ({ ...table, rows: () => rowsOf(table) }));
  return drawReport({ ...report, tables }, wording, { logo, paper, onRow });
}
