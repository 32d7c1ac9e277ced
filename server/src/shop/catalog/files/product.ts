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
  price: 999_999_999_999,
};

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
  variants: z.array(ImportedVariant).min(1).max(limits.variants),
});
export type ImportedProduct = z.infer<typeof ImportedProduct>;

export type Problem = {
  /** The row as a spreadsheet numbers it; 1 when the problem is with the whole file. */
  row: number;
  message: string;
  /** An error leaves its product out, or the whole file; a warning does not. */
  severity: 'error' | 'warning';
};

export type Catalog = { products: ImportedProduct[]; problems: Problem[] };
