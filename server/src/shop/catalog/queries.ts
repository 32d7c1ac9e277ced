import { and, asc, eq, not } from 'drizzle-orm';
import { z } from 'zod';
import type { Db } from '../../database/connect.ts';
import { isAmong, prepared } from '../../database/prepared.ts';
import { readSettings } from '../settings/settings.ts';
import { findPictures, isUrl } from './pictures.ts';
import { ExtraGroup } from './product.ts';
import { type Paging, pageOfProducts } from './search.ts';
import { availableOf } from './stock.ts';
import { type ProductRow, productColumns, products, variants } from './tables.ts';
import { translated } from './translations.ts';

export const ProductView = z
  .object({
    id: z.int(),
    title: z.string(),
    description: z.string(),
    /** As the shop wrote it. `/categories` has its title in the reader's language. */
    category: z.string().nullable(),
    /** `XTR`, Telegram Stars, for digital goods. */
    currency: z.string(),
    /** Ids, served at `/pictures/{id}/small.webp` and `/pictures/{id}/large.jpg`. */
    pictures: z.array(z.string()),
    options: z.array(z.string()),
    extras: z.array(ExtraGroup),
    variants: z.array(
      z.object({
        id: z.int(),
        values: z.array(z.string()),
        price: z.int(),
        compareAt: z.int().nullable(),
        /** How many can be ordered now; null is any number. */
        available: z.int().nullable(),
        /** Whether staff have marked it sold out. */
        soldOut: z.boolean(),
        picture: z.string().nullable(),
      }),
    ),
  })
  .meta({ id: 'Product' });

const onSale = not(products.hidden);

export const priceOf = ({ price, digital }: typeof variants.$inferSelect) => digital?.stars ?? price;

export const currencyFor = ([first]: { digital: unknown }[], currency: string | null) =>
  first?.digital || !currency ? 'XTR' : currency;

const liveVariants = prepared((db) =>
  db
    .select()
    .from(variants)
    .where(and(isAmong(variants.product, 'ids'), not(variants.archived)))
    .orderBy(asc(variants.position)),
);

/** Each product with its live variants in order. */
export async function withVariants<Row extends { id: number }>(db: Db, rows: Row[]) {
  const all = await liveVariants(db, { ids: rows.map(({ id }) => id) });
  const byProduct = Map.groupBy(all, ({ product }) => product);
  return rows.map((product) => ({ ...product, variants: byProduct.get(product.id) ?? [] }));
}

async function view(db: Db, rows: ProductRow[], language: string) {
  const [full, { currency }] = await Promise.all([withVariants(db, rows), readSettings(db)]);
  const sources = full.flatMap((product) => [...product.pictures, ...product.variants.map(({ picture }) => picture)]);
  const pictureOf = await findPictures(db, sources);
  const items: z.infer<typeof ProductView>[] = full
    .map((product) => translated(product, language))
    .map(({ id, title, description, category, options, extras, pictures, variants }) => ({
      ...{ id, title, description, category, options, extras },
      currency: currencyFor(variants, currency),
      pictures: pictures.flatMap((source) => pictureOf(source) ?? []),
      variants: variants.map((variant) => ({
        id: variant.id,
        values: variant.values,
        price: priceOf(variant),
        compareAt: variant.digital ? null : variant.compareAt,
        available: availableOf(variant),
        soldOut: variant.soldOut,
        picture: pictureOf(variant.picture),
      })),
    }));
  return { items, awaitsPictures: sources.some((source) => source && isUrl(source) && !pictureOf(source)) };
}

export type Listing = Paging & { category?: string };

export async function listProducts(db: Db, language: string, { category, ...paging }: Listing) {
  const filter = and(onSale, category ? eq(products.category, category) : undefined);
  const { rows, next } = await pageOfProducts(db, filter, paging);
  return { ...(await view(db, rows, language)), next };
}

export async function findProduct(db: Db, language: string, id: number) {
  const rows = await db
    .select(productColumns)
    .from(products)
    .where(and(eq(products.id, id), onSale));
  return (await view(db, rows, language)).items[0];
}

const variantRows = prepared((db) =>
  db
    .select({ variant: variants, product: productColumns })
    .from(variants)
    .innerJoin(products, eq(products.id, variants.product))
    .where(isAmong(variants.id, 'ids')),
);

/** Variants with their products, whether or not they are on sale. */
export async function findVariants(db: Db, ids: number[]) {
  if (ids.length === 0) return new Map<number, never>();
  const rows = await variantRows(db, { ids });
  return new Map(rows.map((row) => [row.variant.id, row]));
}
