import { hash } from 'node:crypto';
import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import { localTool } from '../../runtime/index.ts';
import { settleAbout } from '../attention/raise.ts';
import { replanQueries, saveChunk } from '../catalog/import.ts';
import { nothing } from '../fields.ts';
import { announce } from '../news.ts';
import { refusal } from '../refusal.ts';
import { holdCurrency } from '../settings/settings.ts';
import { Staged } from './flow.ts';
import { ImportOptions } from './report.ts';
import { hashOfChunks } from './stage.ts';
import { fileParts, imports, stagedChunks } from './tables.ts';

const OfStaged = z.object({ id: z.string(), staged: Staged });

export const openImport = localTool({
  name: 'import.open',
  input: z.object({ id: z.string(), options: ImportOptions }),
  output: nothing,
  async run({ id, options }, { db, now }) {
    const afresh = { status: 'reading', chunks: null, staged: 0, hash: null, touchedAt: now } as const;
    await db
      .update(imports)
      .set({ ...afresh, options })
      .where(eq(imports.id, id));
    return null;
  },
});

/** The preview shows only once the session waits for its answer. */
export const showImport = localTool({
  name: 'import.show',
  input: OfStaged,
  output: nothing,
  async run({ id, staged }, { db, now }) {
    await db.update(imports).set({ status: 'previewed', hash: staged.hash, touchedAt: now }).where(eq(imports.id, id));
    return null;
  },
});

export const applyImport = localTool({
  name: 'import.apply',
  input: OfStaged,
  output: nothing,
  async run({ id, staged }, context) {
    const { db, now } = context;
    if ((await holdCurrency(db)) !== staged.currency) throw refusal('import_outdated');
    const hashes: string[] = [];
    for (let position = 0; position < staged.chunks; position++) {
      const [chunk] = await db
        .delete(stagedChunks)
        .where(and(eq(stagedChunks.id, id), eq(stagedChunks.position, position)))
        .returning();
      if (!chunk) break;
      hashes.push(hash('sha256', chunk.products));
      await saveChunk(db, chunk.products, now);
    }
    if (hashOfChunks(hashes) !== staged.hash) throw refusal('import_outdated');
    if (staged.chunks > 1) await replanQueries(db);
    await db.delete(fileParts).where(eq(fileParts.id, id));
    await db.update(imports).set({ status: 'applied', touchedAt: now }).where(eq(imports.id, id));
    announce(context, { topic: 'catalog' });
    return null;
  },
});

export const dropImport = localTool({
  name: 'import.drop',
  input: z.object({ id: z.string() }),
  output: nothing,
  async run({ id }, context) {
    await context.db.delete(imports).where(eq(imports.id, id));
    // A stuck import can also be cancelled on its own page.
    await settleAbout(context, `import:${id}`);
    return null;
  },
});
