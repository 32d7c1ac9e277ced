import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import type { Sender } from '../../runtime/index.ts';
import { refusal } from '../refusal.ts';
import { currencyOf, readSettings } from '../settings/settings.ts';
import type { Shop } from '../shop.ts';
import { findImport, listOf, problemsOf } from './queries.ts';
import type { Change, ImportOptions } from './report.ts';
import { fileParts, imports } from './tables.ts';

const partSize = 2 ** 21;

interface Upload {
  name: string;
  bytes: Buffer;
  folder?: string;
  dryRun?: boolean;
}

export const importSession = (id: string) => ({ flow: 'import', key: id });

/** Stores a file and sets about reading it. */
export async function startImport(shop: Shop, upload: Upload, options: ImportOptions, sender: Sender) {
  const { db, runtime, now } = shop;
  const { name, bytes, folder, dryRun = false } = upload;
  currencyOf(await readSettings(db));
  const id = randomUUID();
  await db.transaction(async (tx) => {
    await tx.insert(imports).values({ id, name, folder, dryRun, options, status: 'reading', touchedAt: now() });
    for (let position = 0; position * partSize < bytes.length; position++) {
      const start = position * partSize;
      await tx.insert(fileParts).values({ id, position, bytes: bytes.subarray(start, start + partSize) });
    }
  });
  await runtime.start({ ...importSession(id), input: { id, options } }, sender);
  return id;
}

/** With its row gone, staging stops at its next chunk. */
export async function cancelImport({ db, runtime }: Shop, id: string, sender: Sender) {
  await runtime.command({ ...importSession(id), name: 'session:cancel', data: {} }, sender);
  await db.delete(imports).where(eq(imports.id, id));
}

/** A whole import with nobody to look at the preview. With any error among the problems, nothing changes. */
export async function importCatalog(shop: Shop, upload: Upload, options: ImportOptions, sender: Sender) {
  const { db, runtime } = shop;
  const id = await startImport(shop, upload, options, sender);
  await runtime.rest(importSession(id));
  const { summary, hash } = await findImport(db, id);
  if (!summary || !hash) throw refusal('still_trying');
  const { items: problems } = await problemsOf(db, id, 'en');
  const changes = upload.dryRun ? (await listOf<Change>(db, id, 'changes')).items : undefined;
  const applied = summary.errors === 0 && !upload.dryRun;
  if (applied) await runtime.command({ ...importSession(id), name: 'apply', data: { hash } }, sender);
  else await cancelImport(shop, id, sender);
  return { ...summary, problems, applied, changes };
}
