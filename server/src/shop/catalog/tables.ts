import type { Translations } from '@tillroll/shared';
import { getColumns, sql } from 'drizzle-orm';
import {
  boolean,
  bytea,
  check,
  customType,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
} from 'drizzle-orm/pg-core';
import { money, time } from '../../database/columns.ts';
import type { Digital, ExtraGroup } from './product.ts';

const tsvector = customType<{ data: string }>({ dataType: () => 'tsvector' });

export const products = pgTable(
  'products',
  {
    id: integer().primaryKey().generatedByDefaultAsIdentity(),
    /** Identifies it between imports. */
    handle: text().notNull().unique(),
    title: text().notNull(),
    description: text().notNull(),
    category: text(),
    hidden: boolean().notNull(),
    options: jsonb().$type<string[]>().notNull(),
    pictures: jsonb().$type<string[]>().notNull(),
    taxRate: integer('tax_rate'),
    extras: jsonb().$type<ExtraGroup[]>().notNull().default([]),
    translations: jsonb().$type<Translations>().notNull().default({}),
    /** Written by `searchTextOf` and `indexTitles`. */
    search: text().notNull(),
    /** No parser of PostgreSQL's reads the words, so a search is the same in every locale and needs no extension. */
    terms: tsvector().generatedAlwaysAs(sql`array_to_tsvector(array_remove(string_to_array(search, ' '), ''))`),
    saves: integer().notNull().default(0),
    /** Hidden from staff too. The row stays for the orders that name it. */
    removed: boolean().notNull().default(false),
  },
  (table) => [
    index('products_category').on(table.category, table.id).where(sql`not ${table.hidden}`),
    index('products_counted').on(table.category).where(sql`not ${table.removed}`),
    index('products_hidden').on(table.id).where(sql`${table.hidden}`),
    // Every search reads all of the index's pending entries, so they are kept to this many kB.
    index('products_terms').using('gin', table.terms).with({ gin_pending_list_limit: 512 }),
  ],
);

const { search: _, terms: __, ...columns } = getColumns(products);

/** A product without its search index, which is most of its row. */
export const productColumns = columns;
export type ProductRow = Omit<typeof products.$inferSelect, 'search' | 'terms'>;

/**
 * The words that a typo can be corrected to. One that no product has any more does no harm. Nor does one that is here
 * twice, whereas a unique key would have an edit wait for an import.
 */
export const searchWords = pgTable('search_words', { word: text().notNull() }, (table) => [
  index('search_words_start').on(table.word.op('text_pattern_ops')),
  index('search_words_end').on(sql`reverse(${table.word}) text_pattern_ops`),
]);

/** A category exists while a product names it. This only says where it stands. */
export const categoryOrder = pgTable('category_order', { name: text().primaryKey(), position: integer().notNull() });

/** A category's name by language, and the search terms of those names. */
export const categoryTitles = pgTable('category_titles', {
  name: text().primaryKey(),
  titles: jsonb().$type<Partial<Record<string, string>>>().notNull(),
  terms: text().notNull(),
});

export const variants = pgTable(
  'variants',
  {
    id: integer().primaryKey().generatedByDefaultAsIdentity(),
    product: integer('product_id')
      .notNull()
      .references(() => products.id),
    position: integer().notNull(),
    values: jsonb('option_values').$type<string[]>().notNull(),
    sku: text(),
    price: money('price').notNull(),
    compareAt: money('compare_at'),
    /** Units on hand, `held` of them for unpaid orders. Null is not counted. For keys, the size of the pool. */
    stock: integer(),
    held: integer().notNull().default(0),
    oversell: boolean().notNull(),
    /** Staff's switch, which holds whatever the count is. */
    soldOut: boolean('sold_out').notNull().default(false),
    picture: text(),
    digital: jsonb().$type<Digital>(),
    /** Off sale for good. The row stays for the orders that name it. */
    archived: boolean().notNull().default(false),
  },
  (table) => [
    index('variants_product').on(table.product),
    index('variants_sold_out').on(table.product).where(sql`${table.soldOut}`),
    index('variants_stock').on(table.stock).where(sql`${table.stock} is not null`),
    index('variants_digital').on(table.id).where(sql`${table.digital} is not null`),
    check('variants_held', sql`${table.held} >= 0`),
  ],
);

/** The pool of a variant that is sold as keys. `secret` is a vault reference, `hash` stops the same key coming twice. */
export const keys = pgTable(
  'keys',
  {
    variant: integer('variant_id')
      .notNull()
      .references(() => variants.id),
    hash: text().notNull(),
    secret: text().notNull(),
    order: text('order_id'),
    shown: boolean().notNull().default(false),
  },
  (table) => [
    primaryKey({ columns: [table.variant, table.hash] }),
    index('keys_free').on(table.variant).where(sql`${table.order} is null`),
    index('keys_order').on(table.order),
  ],
);

/** Files that are sold, by the hash of their content. */
export const files = pgTable('files', { hash: text().primaryKey(), bytes: bytea().notNull() });

/** Pictures that products name by URL: what each became, or when to try for it next. */
export const downloads = pgTable(
  'picture_downloads',
  { url: text().primaryKey(), picture: text(), dueAt: time('due_at'), failures: integer().notNull().default(0) },
  (table) => [index('picture_downloads_due').on(table.dueAt).where(sql`${table.dueAt} is not null`)],
);
