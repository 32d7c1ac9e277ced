import { and, desc, eq, gt, ne } from 'drizzle-orm';
import { z } from 'zod';
import { type Db, sqlOf } from '../../database/connect.ts';
import { worded } from '../catalog/files/problems.ts';
import type { Problem } from '../catalog/files/product.ts';
import { found } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { previewMs } from './flow.ts';
import { ImportOptions, Summary } from './report.ts';
import { imports } from './tables.ts';

export const ImportView = z
  .object({
    id: z.string(),
    name: z.string(),
    status: z.enum(['reading', 'previewed', 'applied']),
    options: ImportOptions,
    chunks: z.int().nullable(),
    staged: z.int(),
    hash: z.string().nullable(),
    summary: Summary.nullable(),
  })
  .meta({ id: 'Import' });

function selectViews(db: Db) {
  const { id, name, status, options, chunks, staged, hash, summary } = imports;
  return db.select({ id, name, status, options, chunks, staged, hash, summary }).from(imports);
}

export const findImport = async (db: Db, id: string) => found((await selectViews(db).where(eq(imports.id, id)))[0]);

export const unfinishedImports = ({ db, now }: Shop) =>
  selectViews(db)
    .where(and(ne(imports.status, 'applied'), eq(imports.dryRun, false), gt(imports.touchedAt, now() - previewMs)))
    .orderBy(desc(imports.touchedAt))
    .limit(20);

/** A stretch of an import's problems or changes, or all of them. */
export async function listOf<Item>(
  db: Db,
  id: string,
  list: 'problems' | 'changes',
  { from = 0, count = 2 ** 30 } = {},
) {
  const sql = sqlOf(db);
  const [row] = await sql<{ items: string | null; more: boolean | null }[]>`
    select jsonb_path_query_array(${sql(list)}, ${`$[${from} to ${from + count - 1}]`}::text::jsonpath)::text as items,
      jsonb_array_length(${sql(list)}) > ${from + count} as more
    from imports where id = ${id}`;
  const items: Item[] = JSON.parse(found(row).items ?? '[]');
  return { items, next: row?.more ? String(from + count) : null };
}

export async function problemsOf(db: Db, id: string, language: string, stretch?: Parameters<typeof listOf>[3]) {
  const { items, next } = await listOf<Problem>(db, id, 'problems', stretch);
  return { items: items.map((problem) => worded(problem, language)), next };
}
