import { toDecimal } from '@tillroll/shared';
import { stringify } from 'csv-stringify/sync';
import { guard } from './formulas.ts';
import { textToHtml } from './html.ts';
import type { ImportedProduct, ImportedVariant } from './product.ts';
import { type Field, headers, noOption, optionFields } from './shopify-columns.ts';

type Cells = Partial<Record<Field, string | number | null>>;

/** Shopify's product CSV, which `readCatalog` reads back. The byte-order mark tells Excel that it is UTF-8. */
export function writeCatalog(products: ImportedProduct[], { currency }: { currency: string }) {
  return stringify(
    products.flatMap((product) => rowsOf(product, currency)),
    {
      bom: true,
      header: true,
      columns: Object.entries(headers).map(([key, [header]]) => ({ key, header })),
      cast: { string: guard },
      // Unquoted, these would start a new cell in a spreadsheet that is set to another separator.
      quoted_match: /[;\t|]/,
    },
  );
}

function rowsOf(product: ImportedProduct, currency: string): Cells[] {
  const { handle, variants, pictures } = product;
  return Array.from({ length: Math.max(variants.length, pictures.length) }, (_, index) => ({
    handle,
    ...(index === 0 && productCells(product)),
    ...(variants[index] && variantCells(variants[index], currency)),
    ...(index < pictures.length && { picture: pictures[index], position: index + 1 }),
  }));
}

function productCells({ title, description, category, hidden, options }: ImportedProduct): Cells {
  return {
    title,
    description: textToHtml(description),
    type: category,
    published: String(!hidden),
    status: hidden ? 'draft' : 'active',
    ...optionCells('name', options),
  };
}

function variantCells(variant: ImportedVariant, currency: string): Cells {
  return {
    ...optionCells('value', variant.values),
    sku: variant.sku,
    tracker: variant.stock === null ? null : 'shopify',
    quantity: variant.stock,
    policy: variant.oversell ? 'continue' : 'deny',
    price: toDecimal(variant.price, currency),
    compareAt: variant.compareAt === null ? null : toDecimal(variant.compareAt, currency),
    variantPicture: variant.picture,
  };
}

function optionCells(part: 'name' | 'value', texts: string[]): Cells {
  const written = texts.length > 0 ? texts : [noOption[part]];
  return Object.fromEntries(optionFields.map((option, index) => [option[part], written[index]]));
}
