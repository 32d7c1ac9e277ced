import { hash } from 'node:crypto';
import { once } from 'node:events';
import { hourMs } from '@tillroll/shared';
import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import { repeat } from '../../repeat.ts';
import { remoteTool, Unavailable } from '../../runtime/index.ts';
import { found, refusal } from '../refusal.ts';
import { readSettings } from '../settings/settings.ts';
import type { Shop } from '../shop.ts';
import { threadOf } from '../thread.ts';
import type * as sheets from './files/sheets.ts';
import { zipDocuments } from './files/zip.ts';
import { Made } from './flow.ts';
import type { Work } from './kinds/brief.ts';
import { composeReport } from './kinds/index.ts';
import { reportParts, reports } from './tables.ts';
import { isMaking } from './tools.ts';

type Report = typeof reports.$inferSelect;

const partSize = 2 ** 20;
const progressMs = 400;
/** A PDF sums the rest up in one row. A spreadsheet lists every product. */
const mostProductsPrinted = 200;

const wantedStill = (id: string) => and(eq(reports.id, id), isMaking);

/** Stores the file in place of any that an interrupted attempt left. The lock keeps an erasure from missing it. */
const store = ({ db }: Shop, id: string, bytes: Buffer) =>
  db.transaction(async (tx) => {
    found((await tx.select().from(reports).where(wantedStill(id)).for('update'))[0]);
    await tx.delete(reportParts).where(eq(reportParts.id, id));
    for (let position = 0; position * partSize < bytes.length; position++) {
      const start = position * partSize;
      await tx.insert(reportParts).values({ id, position, bytes: bytes.subarray(start, start + partSize) });
    }
  });

/** Ends at the signal, even while the work waits for a query. */
async function until<Result>(signal: AbortSignal, work: () => Promise<Result>) {
  signal.throwIfAborted();
  return Promise.race([work(), once(signal, 'abort').then(() => Promise.reject(signal.reason))]);
}

export function makeTool(shop: Shop) {
  const { db, log } = shop;
  const inThread = threadOf<typeof sheets>(new URL('./files/sheets.ts', import.meta.url));

  async function write({ kind, format, language, from, to }: Report, { signal, onProgress }: Work) {
    if (kind === 'documents' || format === 'zip')
      return zipDocuments(shop, { from, to }, language, { signal, onProgress });
    const half = (start: number) => ({ signal, onProgress: (done: number) => onProgress(start + done / 2) });
    const mostProducts = format === 'pdf' ? mostProductsPrinted : null;
    const report = await composeReport(shop, kind, { period: { from, to }, language, mostProducts, ...half(0) });
    onProgress(0.5);
    if (format !== 'pdf') return inThread(format, { report, language }, signal);
    return shop.pdf.report(report, { language, paper: (await readSettings(db)).paper, ...half(0.5) });
  }

  return remoteTool({
    name: 'report.make',
    input: z.object({ id: z.string() }),
    output: Made,
    timeoutMs: hourMs,
    async run({ id }, context) {
      const report = found((await db.select().from(reports).where(wantedStill(id)))[0]);
      const stop = new AbortController();
      let progress = 0;
      // Writing the progress is also how this process hears of a cancellation made through another.
      async function note() {
        const still = await db.update(reports).set({ progress }).where(wantedStill(id)).returning({ id: reports.id });
        if (still.length === 0) stop.abort();
      }
      const noting = repeat(note, progressMs, (err) => log.warn({ err }, "A report's progress could not be saved"));
      const signal = AbortSignal.any([stop.signal, context.signal, shop.stopping]);
      function onProgress(done: number) {
        progress = Math.floor(done * 99);
      }
      try {
        const written = await until(signal, () => write(report, { signal, onProgress }));
        const bytes = Buffer.from(written.buffer, written.byteOffset, written.length);
        await store(shop, id, bytes);
        return { size: bytes.length, hash: hash('sha256', bytes) };
      } catch (error) {
        if (stop.signal.aborted) throw refusal('not_found');
        throw shop.stopping.aborted ? new Unavailable('The server is stopping') : error;
      } finally {
        // A signal with a listener is kept for as long as any of its sources can still abort.
        stop.abort();
        await noting.stop();
      }
    },
  });
}
