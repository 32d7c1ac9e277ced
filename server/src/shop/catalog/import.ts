import { createHash, randomUUID } from 'node:crypto';
import { and, eq, lt } from 'drizzle-orm';
import { z } from 'zod';
import { type Db, sqlOf } from '../../database/connect.ts';
import { localTool, type Sender } from '../../runtime/index.ts';
import { announce } from '../news.ts';
import { refusal } from '../refusal.ts';
import { readSettings } from '../settings/settings.ts';
import type { Shop } from '../shop.ts';
import type { ImportedProduct } from './files/product.ts';
import { queueDownloads } from './pictures.ts';
import { searchTextOf } from './product.ts';
import { importChunks } from './tables.ts';

const chunkSize = 2000;

const Options = z.object({
  currency: z.string(),
  /** Whether the file's quantities replace those of variants that the shop already has. */
  stock: z.boolean(),
  pictures: z.boolean(),
});
type Options = z.infer<typeof Options>;

/** Products match by handle, and variants by their option values. What the file cannot say, such as extras, is kept. */
async function applyChunk(db: Db, chunk: string, { stock, pictures }: Options) {
  await sqlOf(db)`
    with given as (
      select * from rows from (json_to_recordset(${chunk}::text::json) as (
        handle text, title text, description text, category text, hidden boolean, options jsonb, pictures jsonb,
        search text, variants json
      )) with ordinality
    ), saved as (
      insert into products (handle, title, description, category, hidden, options, pictures, search)
      select handle, title, description, category, hidden, options, pictures, search from given order by ordinality
      on conflict (handle) do update set
        title = excluded.title, description = excluded.description, category = excluded.category,
        hidden = excluded.hidden, options = excluded.options, search = excluded.search,
        pictures = case when ${pictures} then excluded.pictures else products.pictures end
      returning id, handle
    ), wanted as (
      select saved.id as product_id, v.*, (
        select min(id) from variants where product_id = saved.id and option_values = v."values"
      ) as id
      from saved join given using (handle), rows from (json_to_recordset(given.variants) as (
        "values" jsonb, sku text, price bigint, "compareAt" bigint, stock int, oversell boolean, picture text
      )) with ordinality as v
    ), written as (
      insert into variants (id, product_id, position, option_values, sku, price, compare_at, stock, oversell, picture)
      select coalesce(id, nextval(pg_get_serial_sequence('variants', 'id'))), product_id, ordinality - 1, "values",
        sku, price, "compareAt", stock, oversell, picture
      from wanted order by id, product_id, ordinality
      on conflict (id) do update set
        position = excluded.position, sku = excluded.sku, price = excluded.price, compare_at = excluded.compare_at,
        archived = false,
        oversell = excluded.oversell and variants.digital is null,
        stock = case when ${stock} and variants.digital is null then excluded.stock else variants.stock end,
        picture = case when ${pictures} then excluded.picture else variants.picture end
      returning id
    )
    update variants set archived = true
    where product_id = any(array(select id from saved)) and id not in (select id from written)`;
}

export const applyImport = localTool({
  name: 'catalog.import',
  input: Options.extend({ id: z.string(), hash: z.string(), chunks: z.int() }),
  output: z.null(),
  async run({ id, hash, chunks, ...options }, context) {
    const { db } = context;
    if ((await readSettings(db)).currency !== options.currency) throw refusal('import_outdated');
    // The tables grow faster than their statistics, and the planner would scan them and compile a plan for each chunk.
    await sqlOf(db)`select set_config('enable_seqscan', 'off', true), set_config('jit', 'off', true)`;
    const digest = createHash('sha256');
    for (let position = 0; position < chunks; position++) {
      const [row] = await db
        .delete(importChunks)
        .where(and(eq(importChunks.id, id), eq(importChunks.position, position)))
        .returning();
      const chunk = row?.products ?? '[]';
      digest.update(chunk);
      await applyChunk(db, chunk, options);
      const staged: ImportedProduct[] = options.pictures ? JSON.parse(chunk) : [];
      await queueDownloads(
        db,
        staged.flatMap((item) => [...item.pictures, ...item.variants.map(({ picture }) => picture)]),
        context.now,
      );
    }
    if (digest.digest('hex') !== hash) throw refusal('import_outdated');
    announce(context, { topic: 'catalog' });
    return null;
  },
});

export async function countKnown(db: Db, items: ImportedProduct[]) {
  const [row] = await sqlOf(db)<{ known: number }[]>`
    select count(*)::int as known from products where handle in (select unnest(${items.map(({ handle }) => handle)}::text[]))`;
  return row?.known ?? 0;
}

/** Stages products, then applies them all in one transaction. */
export async function importProducts(
  { db, runtime, now }: Shop,
  items: ImportedProduct[],
  options: Options,
  sender: Sender,
) {
  const id = randomUUID();
  const digest = createHash('sha256');
  const chunks = Math.ceil(items.length / chunkSize);
  await db.delete(importChunks).where(lt(importChunks.createdAt, now() - 24 * 3600_000));
  for (let position = 0; position < chunks; position++) {
    const slice = items.slice(position * chunkSize, (position + 1) * chunkSize);
    const chunk = JSON.stringify(slice.map((item) => ({ ...item, search: searchTextOf(item) })));
    digest.update(chunk);
    await db.insert(importChunks).values({ id, position, products: chunk, createdAt: now() });
  }
  await runtime.call(applyImport, { id, hash: digest.digest('hex'), chunks, ...options }, sender);
}
