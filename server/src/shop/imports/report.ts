import { z } from 'zod';
import { ColumnMap, ListColumns } from '../catalog/files/list-fields.ts';
import { Format } from '../catalog/files/product.ts';

export const ImportOptions = z.object({
  /** Whether the file's quantities replace those of variants that the shop already has. */
  stock: z.boolean(),
  pictures: z.boolean(),
  map: ColumnMap,
});
export type ImportOptions = z.infer<typeof ImportOptions>;

/** What a file holds, and what importing it does. `updated` counts all known products, `unchanged` ones among them. */
export const Summary = z.object({
  format: Format,
  columns: ListColumns,
  currency: z.string(),
  products: z.int(),
  variants: z.int(),
  created: z.int(),
  updated: z.int(),
  unchanged: z.int(),
  /** Variants that are on sale now and will not be. */
  offSale: z.int(),
  errors: z.int(),
  warnings: z.int(),
});
export type Summary = z.infer<typeof Summary>;

const Value = z.union([z.string(), z.int(), z.null()]);

/** One difference in a product, or in the variant that it names. Prices are minor units. */
export const Difference = z.object({
  what: z.enum([
    ...(['title', 'description', 'category', 'hidden', 'shown', 'options', 'pictures', 'choices', 'order'] as const),
    ...(['added', 'removed', 'price', 'compareAt', 'sku', 'stock', 'oversell', 'picture'] as const),
    'translations',
  ]),
  variant: z.string().optional(),
  from: Value.optional(),
  to: Value.optional(),
});
export type Difference = z.infer<typeof Difference>;

export const Change = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('created'), title: z.string(), variants: z.int(), price: z.int(), hidden: z.boolean() }),
  z.object({ kind: z.literal('updated'), title: z.string(), differences: z.array(Difference) }),
]);
export type Change = z.infer<typeof Change>;
