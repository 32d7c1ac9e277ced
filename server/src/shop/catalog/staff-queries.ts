import { and, eq, not, sql } from 'drizzle-orm';
import { z } from 'zod';
import type { Db } from '../../database/connect.ts';
import { reveal } from '../personal.ts';
import { found } from '../refusal.ts';
import { readSettings } from '../settings/settings.ts';
import type { Shop } from '../shop.ts';
import { findPictures } from './pictures.ts';
import { editableProduct } from './product.ts';
import { currencyFor, priceOf, withVariants } from './queries.ts';
import { editableOf, revisionOf } from './revision.ts';
import { isProduct } from './sale.ts';
import { type Paging, pageOfProducts } from './search.ts';
import { keys, products, variants } from './tables.ts';

export const StockFilter = z.enum(['all', 'hidden', 'soldOut', 'low']);

export const StockView = z
  .object({
    id: z.int(),
    title: z.string(),
    category: z.string().nullable(),
    hidden: z.boolean(),
    currency: z.string(),
    picture: z.string().nullable(),
    variants: z.array(
      z.object({
        id: z.int(),
        values: z.array(z.string()),
        price: z.int(),
        /** Units on hand; null is not counted. */
        stock: z.int().nullable(),
        low: z.boolean(),
        soldOut: z.boolean(),
      }),
    ),
  })
  .meta({ id: 'ProductStock' });

/** A page of products for staff, with hidden ones and without what digital goods deliver. */
export async function listStock(db: Db, { show, ...paging }: Paging & { show: z.infer<typeof StockFilter> }) {
  const { currency, lowStock } = await readSettings(db);
  const fewUnits = lowStock ?? 0;
  const hasVariant = (match: ReturnType<typeof sql>) =>
    sql`${products.id} in (select product_id from variants where not archived and ${match})`;
  const filters = {
    all: undefined,
    hidden: sql`${products.hidden}`,
    soldOut: hasVariant(sql`sold_out`),
    low: hasVariant(sql`stock <= ${fewUnits}`),
  };
  const { rows, next } = await pageOfProducts(db, and(not(products.removed), filters[show]), paging);
  const covers = rows.map(({ pictures }) => pictures[0]);
  const [full, pictureOf] = await Promise.all([withVariants(db, rows), findPictures(db, covers)]);
  const items = full.map(({ id, title, category, hidden, pictures, variants }) => ({
    ...{ id, title, category, hidden, currency: currencyFor(variants, currency), picture: pictureOf(pictures[0]) },
    variants: variants.map((variant) => {
      const { id, values, stock, soldOut } = variant;
      return { id, values, stock, soldOut, price: priceOf(variant), low: stock !== null && stock <= fewUnits };
    }),
  }));
  return { items, next };
}

export const EditorView = z
  .object({
    /** What a change of the product takes, as it stands. */
    product: editableProduct(z.string()),
    /** Sent back with a change, it has the change refused if somebody else's came first. */
    revision: z.string(),
    /** The id of each picture source, or null while it has not been fetched. */
    pictures: z.record(z.string(), z.string().nullable()),
    pools: z.array(z.object({ variant: z.int(), free: z.int(), held: z.int(), sold: z.int() })),
  })
  .meta({ id: 'ProductEditor' });

const countKeys = (db: Db, product: number) =>
  db
    .select({
      variant: keys.variant,
      free: sql<number>`(count(*) filter (where ${keys.order} is null))::int`,
      held: sql<number>`(count(*) filter (where ${keys.order} is not null and not ${keys.shown}))::int`,
      sold: sql<number>`(count(*) filter (where ${keys.shown}))::int`,
    })
    .from(keys)
    .innerJoin(variants, eq(variants.id, keys.variant))
    .where(eq(variants.product, product))
    .groupBy(keys.variant);

export async function findForEditing(shop: Shop, id: number): Promise<z.infer<typeof EditorView>> {
  const { db } = shop;
  const stored = found((await withVariants(db, await db.select().from(products).where(isProduct(id))))[0]);
  const product = editableOf(stored);
  const sources = [...product.pictures, ...product.variants.flatMap(({ picture }) => picture ?? [])];
  const links = product.variants.map(({ digital }) => (digital?.type === 'link' ? digital.url : null));
  const [pictureOf, open, pools] = await Promise.all([
    findPictures(db, sources),
    reveal(shop, links),
    countKeys(db, id),
  ]);
  const opened = product.variants.map(({ digital, stock, ...variant }) => ({
    ...{ ...variant, stock, stockWas: stock },
    digital: digital?.type === 'link' ? { ...digital, url: open(digital.url) ?? '' } : digital,
  }));
  return {
    product: { ...product, variants: opened },
    revision: revisionOf(stored),
    pictures: Object.fromEntries(sources.map((source) => [source, pictureOf(source)])),
    pools,
  };
}
