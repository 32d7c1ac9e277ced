import { z } from 'zod';
import type { CellCode, FileCode, Values } from './errors.ts';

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

/** A product's words in one language. `names` goes from an option, a value or an extra to its translation. */
const ImportedTranslation = z
  .object({ title: z.string(), description: z.string(), category: z.string(), names: z.record(name, name) })
  .partial();
export type ImportedTranslation = z.infer<typeof ImportedTranslation>;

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
  /** By language. A part is left out if the file has no column for it, and empty if its cell is. */
  translations: z.record(z.string(), ImportedTranslation).optional(),
  variants: z.array(ImportedVariant).min(1).max(limits.variants),
});
export type ImportedProduct = z.infer<typeof ImportedProduct>;

export type Problem = {
  /** The row as a spreadsheet numbers it; 1 when the problem is with the whole file. */
  row: number;
  /** An error stops the import; a warning does not. */
  severity: 'error' | 'warning';
  values?: Values;
} & (
  | { code: FileCode; cell?: undefined }
  /** A cell has no `letters` if the file lacks its column. */
  | { code: CellCode; cell: { letters?: string; header: string; value?: string } }
);

export const Format = z.enum(['shopify', 'woocommerce', 'list']);
export type Format = z.infer<typeof Format>;

/** What a file may have no column for. Products that the shop already has then keep their own. */
export const Detail = z.enum(['description', 'category', 'hidden', 'sku', 'compareAt', 'stock', 'oversell']);
export type Detail = z.infer<typeof Detail>;

/** What a format's reader gives. Unless the file has handles of its own, they were made from names or SKUs. */
export type Reading = { products: ImportedProduct[]; problems: Problem[]; lacks: Detail[]; ownHandles: boolean };
