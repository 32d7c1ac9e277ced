import { sql } from 'drizzle-orm';
import { boolean, bytea, check, index, integer, jsonb, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { money, time } from '../../database/columns.ts';
import type { Digital, ExtraGroup } from './product.ts';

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
    search: text().notNull(),
  },
  (table) => [index('products_category').on(table.category, table.id).where(sql`not ${table.hidden}`)],
);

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
    picture: text(),
    digital: jsonb().$type<Digital>(),
    /** Off sale for good. The row stays for the orders that name it. */
    archived: boolean().notNull().default(false),
  },
  (table) => [index('variants_product').on(table.product), check('variants_held', sql`${table.held} >= 0`)],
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
