import type { Translations } from '@tillroll/shared';
import { sql } from 'drizzle-orm';
import { type Db, sqlOf } from '../../database/connect.ts';
import { refusal } from '../refusal.ts';
import { indexTitles, readTitles, saveTitles, type Titles } from './category-titles.ts';
import type { ImportedProduct, ImportedVariant } from './files/product.ts';
import { queueDownloads } from './pictures.ts';
import type { ExtraGroup } from './product.ts';
import { learnWords } from './typos.ts';
import { searchTextOf } from './words.ts';

const pageSize = 2000;

type WithVariants<Extra> = Omit<ImportedProduct, 'choices' | 'variants' | 'translations'> & {
  /** Changes with any edit but not with a sale. Null for a product that the shop does not have yet. */
  version: string | null;
  extras: ExtraGroup[];
  translations: Translations;
  /** Its category's name by language. For a wanted product, only those that the import changes. */
  titles: Titles;
  variants: (ImportedVariant & Extra)[];
};
/** A product as the shop has it, with the variants that are on sale. */
export type StoredProduct = WithVariants<{ digital: boolean }>;
export const isDigital = ({ variants }: StoredProduct) => variants.some(({ digital }) => digital);

/** A product as an import leaves it. A variant that the shop has takes `stock` only with `recount`. */
export type WantedProduct = WithVariants<{ recount: boolean }>;

/** The `version` of the product that a query calls `page`. */
const versionIn = (db: Db) => sqlOf(db)`
  md5(row(page.title, page.description, page.category, page.hidden, page.options, page.pictures, page.extras,
    page.translations, array(
    select row(option_values, sku, price, compare_at, oversell, picture)::text
    from variants where product_id = page.id and not archived order by position, id
  ))::text)`;

/** What a file's product is matched by. */
export type NamedProduct = Pick<ImportedProduct, 'handle' | 'title' | 'category'> & {
  variants: { sku: string | null }[];
};

type Fragment = ReturnType<typeof versionIn>;

/** Pages of JSON text, which cost this thread nothing to hand to another. */
async function pagesOf(db: Db, shape: Fragment, ids?: number[]) {
  const query = sqlOf(db);
  const sorted = ids?.toSorted((a, b) => a - b);
  const pages: string[] = [];
  for (let after = 0; ; ) {
    const some = sorted?.slice(pages.length * pageSize, (pages.length + 1) * pageSize);
    const [page] = await query<{ last: number | null; products: string | null }[]>`
      select max(id) as last, (json_agg(${shape} order by id) filter (where not removed))::text as products
      from (select * from products where ${some ? query`id = any(${some}::int[])` : query`id > ${after}`}
        order by id limit ${pageSize}) as page`;
    if (!page?.last) return pages;
    pages.push(page.products ?? '[]');
    after = page.last;
  }
}

/** Every product's id, with the little that makes it a `NamedProduct`. */
export const readNames = (db: Db) =>
  pagesOf(
    db,
    sqlOf(db)`json_build_object('id', id, 'handle', handle, 'title', title, 'category', category, 'variants', array(
    select json_build_object('sku', sku) from variants where product_id = page.id and not archived and sku is not null))`,
  );

/** These products in full, or all of them. */
export const readPages = (db: Db, ids?: number[]) =>
  pagesOf(
    db,
    sqlOf(db)`json_build_object(
    'handle', handle, 'title', title, 'description', description, 'category', category, 'hidden', hidden,
    'options', options, 'pictures', pictures, 'extras', extras, 'translations', translations,
    'titles', coalesce((select titles from category_titles where name = category), '{}'),
    'version', ${versionIn(db)}, 'variants', array(
      select json_build_object(
        'values', option_values, 'sku', sku, 'price', price, 'compareAt', compare_at, 'stock', stock,
        'oversell', oversell, 'picture', picture, 'digital', digital is not null
      ) from variants where product_id = page.id and not archived order by position, id
    ))`,
    ids,
  );

export const parsePages = <Product = StoredProduct>(pages: string[]) =>
  pages.flatMap((page): Product[] => JSON.parse(page));

export const chunkOf = (products: WantedProduct[]) =>
  JSON.stringify(products.map((product) => ({ ...product, search: searchTextOf(product) })));

/** A chunk holds whole products, so saving it would undo what staff have done to them since it was made. */
async function refuseOutdated(db: Db, saved: WantedProduct[]) {
  const rows = await sqlOf(db)<{ handle: string; version: string }[]>`
    select handle, ${versionIn(db)} as version from products page
    where handle in (select unnest(${saved.map(({ handle }) => handle)}::text[])) order by id for no key update`;
  const versions = new Map(rows.map(({ handle, version }) => [handle, version]));
  if (saved.some(({ handle, version }) => version !== (versions.get(handle) ?? null))) throw refusal('import_outdated');
}

async function saveCategoryTitles(db: Db, saved: WantedProduct[]) {
  const known = await readTitles(db);
  for (const [category, its] of Map.groupBy(saved, ({ category }) => category)) {
    const given: Titles = Object.assign({}, ...its.map(({ titles }) => titles));
    if (category && Object.keys(given).length > 0) await saveTitles(db, category, { ...known.get(category), ...given });
  }
  if (known.size > 0) await indexTitles(db, sql`handle = any(${sql.param(saved.map(({ handle }) => handle))}::text[])`);
}

/** Saves a `chunkOf` products, within a transaction. Products match by handle, and variants by their option values. */
export async function saveChunk(db: Db, chunk: string, now: number) {
  // The tables grow faster than their statistics, and the planner would scan them for each chunk.
  await sqlOf(db)`select set_config('enable_seqscan', 'off', true)`;
  const saved: (WantedProduct & { search: string })[] = JSON.parse(chunk);
  await refuseOutdated(db, saved);
  await sqlOf(db)`
    with given as (
      select * from rows from (json_to_recordset(${chunk}::text::json) as (
        handle text, title text, description text, category text, hidden boolean, options jsonb, pictures jsonb,
        search text, extras jsonb, translations jsonb, variants json
      )) with ordinality
    ), saved as (
      insert into products (handle, title, description, category, hidden, options, pictures, search, extras,
        translations)
      select handle, title, description, category, hidden, options, pictures, search, extras, translations
      from given order by ordinality
      on conflict (handle) do update set
        title = excluded.title, description = excluded.description, category = excluded.category,
        hidden = excluded.hidden, options = excluded.options, search = excluded.search,
        pictures = excluded.pictures, extras = excluded.extras, translations = excluded.translations
      returning id, handle
    ), wanted as (
      select saved.id as product_id, v.*, (
        select id from variants where product_id = saved.id and option_values = v."values"
        order by archived, id desc limit 1
      ) as id
      from saved join given using (handle), rows from (json_to_recordset(given.variants) as (
        "values" jsonb, sku text, price bigint, "compareAt" bigint, stock int, oversell boolean, picture text,
        recount boolean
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
        stock = case when variants.digital is null and variants.id in (select id from wanted where recount)
          then excluded.stock else variants.stock end,
        picture = excluded.picture
      returning id
    )
    update variants set archived = true
    where product_id = any(array(select id from saved)) and id not in (select id from written)`;
  await saveCategoryTitles(db, saved);
  await learnWords(
    db,
    saved.map(({ search }) => search),
  );
  const pictures = saved.flatMap((item) => [...item.pictures, ...item.variants.map(({ picture }) => picture)]);
  await queueDownloads(db, pictures, now);
}

/** Until autovacuum comes round, queries would keep the plans that suited the catalogue before it grew. */
export async function replanQueries(db: Db) {
  await sqlOf(db)`analyze (skip_locked) products, variants, search_words`;
}
