import { and, asc, gt, lte, type SQL, sql } from 'drizzle-orm';
import type { Db } from '../../database/connect.ts';
import { ranksOf } from './ranks.ts';
import { productColumns, products } from './tables.ts';

/** A cursor is a rank times this, plus a product's id. */
const rankStep = 2 ** 31;
const readFirst = 600;

export const pageSize = 24;

const firstOf = (db: Db, match: SQL | undefined, most: number) =>
  db.select(productColumns).from(products).where(match).orderBy(asc(products.id)).limit(most);

/**
 * The index gives its matches in no order, so a common word would have thousands of rows fetched for one page. The next
 * few hundred products are therefore read first, and the index is asked only if they do not fill the page.
 * Each `offset 0` keeps the planner from undoing that.
 */
function firstMatches(db: Db, match: SQL | undefined, after: number, most: number) {
  const edge = sql`${after}::bigint + ${readFirst}::int`;
  const near = sql`select * from ${products} where ${and(gt(products.id, after), lte(products.id, edge))} order by id offset 0`;
  const ids = sql`
    (select id from (${near}) as products where ${match})
    union all (select id from (select id from ${products} where ${match} offset 0) as far where id > ${edge} order by id)
    limit ${most}`;
  return firstOf(db, sql`${products.id} = any(array(${ids}))`, most);
}

async function bestMatches(db: Db, filter: SQL | undefined, q: string, cursor: number, most: number) {
  const found = [];
  const better: SQL[] = [];
  for await (const rank of ranksOf(db, q)) {
    const start = better.length * rankStep;
    if (cursor < start + rankStep) {
      const match = and(filter, rank, ...better.map((one) => sql`(${one}) is not true`));
      const rows = await firstMatches(db, match, Math.max(0, cursor - start), most - found.length);
      for (const row of rows) found.push({ row, cursor: start + row.id });
    }
    if (found.length === most) break;
    better.push(rank);
  }
  return found;
}

export interface Paging {
  q?: string;
  cursor?: number;
  limit?: number;
}

/** A page of the products that meet `filter`: the oldest first, or with `q` the best matches first. */
export async function pageOfProducts(db: Db, filter: SQL | undefined, { q, cursor = 0, limit = pageSize }: Paging) {
  const after = gt(products.id, Math.min(cursor, rankStep - 1));
  const found = q
    ? await bestMatches(db, filter, q, cursor, limit + 1)
    : (await firstOf(db, and(filter, after), limit + 1)).map((row) => ({ row, cursor: row.id }));
  const page = found.slice(0, limit);
  return { rows: page.map(({ row }) => row), next: found.length > limit ? String(page.at(-1)?.cursor) : null };
}
