import { z } from 'zod';

/** Texts are limited in characters, lists in items. Titles, options and variants have Shopify's own limits. */
export const limits = {
  name: 255,
  description: 20_000,
  address: 2048,
  options: 3,
  pictures: 250,
  variants: 2048,
  stock: 1_000_000_000,
  price: 99_999_999_999,
};

export const maxRows = 200_000;
export const maxCatalogBytes = 100 * 2 ** 20;

const name = z.string().min(1).max(limits.name);
const price = z.int().min(0).max(limits.price);
/** A URL, or a path relative to the catalogue file, as it was written. */
const picture = z.string().min(1).max(limits.address);

const ImportedVariant = z.object({
  /** One value for each of the product's options. */
  values: z.array(name).max(limits.options),
  sku: name.nullable(),
  /** In minor units. */
  price,
  /** The price to show struck out: only ever higher than `price`. */
  compareAt: price.nullable(),
  /** Null when untracked; negative when oversold. */
  stock: z.int().min(-limits.stock).max(limits.stock).nullable(),
  oversell: z.boolean(),
  picture: picture.nullable(),
});
export type ImportedVariant = z.infer<typeof ImportedVariant>;

/** A product as catalogue files carry it, whatever their format. `handle` identifies it between imports. */
export const ImportedProduct = z.object({
  handle: name,
  title: name,
  /** Plain text. */
  description: z.string().max(limits.description),
  category: name.nullable(),
  hidden: z.boolean(),
  options: z.array(name).max(limits.options),
  pictures: z.array(picture).max(limits.pictures),
  /** What the buyer must pick although it makes no other variant. Left out by formats that cannot say. */
  choices: z.array(z.object({ title: name, values: z.array(name) })).optional(),
  variants: z.array(ImportedVariant).min(1).max(limits.variants),
});
export type ImportedProduct = z.infer<typeof ImportedProduct>;

export const Problem = z.object({
  /** The row as a spreadsheet numbers it; 1 when the problem is with the whole file. */
  row: z.int(),
  message: z.string(),
  /** An error stops the import; a warning does not. */
  severity: z.enum(['error', 'warning']),
});
export type Problem = z.infer<typeof Problem>;

export const Format = z.enum(['shopify', 'woocommerce', 'list']);
export type Format = z.infer<typeof Format>;

/** What a file may have no column for. Products that the shop already has then keep their own. */
export const Detail = z.enum(['description', 'category', 'hidden', 'sku', 'compareAt', 'stock', 'oversell']);
export type Detail = z.infer<typeof Detail>;

/** What a format's reader gives. Unless the file has handles of its own, they were made from names or SKUs. */
export type Reading = { products: ImportedProduct[]; problems: Problem[]; lacks: Detail[]; ownHandles: boolean };
