import { LRUCache } from 'lru-cache';
import { type Db, sqlOf } from '../../database/connect.ts';
import { type Listing, listProducts } from './queries.ts';
import { pageSize } from './search.ts';

const mostCharacters = 8_000_000;

/**
 * `xmin` names the transaction that last wrote a row, so this text changes with any row that the page is made of.
 * The limit stands behind a `select`, or the planner would start afresh for each request.
 */
async function versionOf(db: Db, { category, cursor = 0, limit = pageSize }: Listing) {
  const sql = sqlOf(db);
  const [page] = await sql<{ version: string }[]>`
    select concat((select xmin from settings), array(
      select concat(id, ':', xmin, array(select xmin from variants where product_id = products.id))
      from products
      where not hidden and id > ${cursor}::bigint ${category ? sql`and category = ${category}` : sql``}
      order by id limit (select ${limit + 1}::int))) as version`;
  return page?.version;
}

/**
 * Pages of products as JSON. Most requests are for a few pages, so each is kept, and served again for as long as the
 * database has the same version of it. No change has to announce itself, whichever process makes it.
 */
export function createShelves(db: Db) {
  const kept = new LRUCache<string, { version: string; json: string }>({
    maxSize: mostCharacters,
    sizeCalculation: ({ version, json }, key) => key.length + version.length + json.length,
  });

  return async (language: string, listing: Listing) => {
    const key = JSON.stringify([language, listing]);
    // Read before the page, which can then be newer than its version, but never older.
    const version = listing.q ? undefined : await versionOf(db, listing);
    const page = kept.get(key);
    if (page && page.version === version) return page.json;
    const { items, next, awaitsPictures } = await listProducts(db, language, listing);
    const json = JSON.stringify({ items, next });
    if (version && !awaitsPictures) kept.set(key, { version, json });
    return json;
  };
}
