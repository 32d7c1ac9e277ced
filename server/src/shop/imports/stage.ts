import { hash } from 'node:crypto';
import { MessageChannel } from 'node:worker_threads';
import { and, eq, gte, sql } from 'drizzle-orm';
import type { PgUpdateSetSource } from 'drizzle-orm/pg-core';
import { z } from 'zod';
import type { Db } from '../../database/connect.ts';
import { remoteTool } from '../../runtime/index.ts';
import { readNames, readPages } from '../catalog/import.ts';
import { found } from '../refusal.ts';
import { currencyOf, readSettings } from '../settings/settings.ts';
import type { Shop } from '../shop.ts';
import { Staged } from './flow.ts';
import { type PicturePlace, takePictures } from './pictures.ts';
import { type Plan, planImport } from './plan.ts';
import { fileParts, imports, stagedChunks } from './tables.ts';
import type { Thread } from './thread.ts';
import type { plan, Question } from './worker.ts';

export const hashOfChunks = (hashes: string[]) => hash('sha256', hashes.join());

async function readParts(db: Db, id: string) {
  const parts: Buffer[] = [];
  for (;;) {
    const [part] = await db
      .select()
      .from(fileParts)
      .where(and(eq(fileParts.id, id), eq(fileParts.position, parts.length)));
    if (!part) return parts;
    parts.push(part.bytes);
  }
}

/** Refuses once the import is cancelled, as its row is then gone. */
const record = async (db: Db, id: string, progress: PgUpdateSetSource<typeof imports>) =>
  found((await db.update(imports).set(progress).where(eq(imports.id, id)).returning({ id: imports.id }))[0]);

/** Chunks that an earlier attempt staged are not written again. */
async function stageChunks(db: Db, id: string, chunks: Plan['chunks']) {
  const { position: at, hash: itsHash } = stagedChunks;
  await db.delete(stagedChunks).where(and(eq(stagedChunks.id, id), gte(at, chunks.length)));
  const rows = await db.select({ at, itsHash }).from(stagedChunks).where(eq(stagedChunks.id, id));
  const staged = new Map(rows.map((row) => [row.at, row.itsHash]));
  for (const [position, chunk] of chunks.entries()) {
    if (staged.get(position) === chunk.hash) continue;
    await db.transaction(async (tx) => {
      await record(tx, id, { chunks: chunks.length, staged: position + 1 });
      await tx
        .insert(stagedChunks)
        .values({ id, position, ...chunk })
        .onConflictDoUpdate({
          target: [stagedChunks.id, at],
          set: { hash: chunk.hash, products: sql`excluded.products` },
        });
    });
  }
}

/** A file that ends the worker, as by using up its memory, would do so on every attempt. */
function unreadable(currency: string) {
  const problems = [{ row: 1, severity: 'error', code: 'unreadable' } as const];
  return planImport(
    { format: 'list', columns: [], products: [], lacks: [], ownHandles: true, problems },
    [],
    currency,
    false,
  );
}

type PlanJob = Omit<Parameters<typeof plan>[0], 'port'>;

/** Answers the worker's one question. A failure to do so is no fault of the file, and is thrown. */
async function planInThread(
  { db, pictures, log }: Shop,
  inThread: Thread,
  job: PlanJob,
  place: PicturePlace,
  signal: AbortSignal,
) {
  const { port1, port2: port } = new MessageChannel();
  const storing = new AbortController();
  port1.once('message', (asked: Question) =>
    Promise.all([takePictures(pictures, asked.pictures, place), readPages(db, asked.products)]).then(
      (answer) => port1.postMessage(answer),
      (error) => storing.abort(error),
    ),
  );
  try {
    return await inThread('plan', { ...job, port }, AbortSignal.any([signal, storing.signal]));
  } catch (err) {
    storing.signal.throwIfAborted();
    log.warn({ err }, 'A catalogue file could not be read');
    return unreadable(job.currency);
  } finally {
    port1.close();
  }
}

/** Reads the file, compares it with the shop, and stages what differs. It writes no business data, so it can repeat. */
export const stageTool = (shop: Shop, inThread: Thread) =>
  remoteTool({
    name: 'import.stage',
    input: z.object({ id: z.string() }),
    output: Staged,
    timeoutMs: 15 * 60_000,
    async run({ id }, { signal }) {
      const { db } = shop;
      const { options, folder, dryRun } = imports;
      const row = found((await db.select({ options, folder, dryRun }).from(imports).where(eq(imports.id, id)))[0]);
      const currency = currencyOf(await readSettings(db));
      const job = { parts: await readParts(db, id), pages: await readNames(db), currency, options: row.options };
      const { summary, chunks, problems, changes } = await planInThread(shop, inThread, job, row, signal);
      await stageChunks(db, id, row.dryRun ? [] : chunks);
      await record(db, id, { summary, problems: sql`${problems}::text::jsonb`, changes: sql`${changes}::text::jsonb` });
      const sound = summary.errors === 0 && !row.dryRun;
      return { hash: hashOfChunks(chunks.map((chunk) => chunk.hash)), chunks: chunks.length, currency, sound };
    },
  });
