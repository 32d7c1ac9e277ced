import { namesOf, toDecimal } from '@tillroll/shared';
import { stringify } from 'csv-stringify/sync';
import type { ExtraGroup } from '../product.ts';
import { guard } from './formulas.ts';
import { textToHtml } from './html.ts';
import type { ImportedProduct, ImportedVariant } from './product.ts';
import { type Field, headers, noOption, optionFields } from './shopify-columns.ts';
import { translationHeaders, writeNames } from './translations.ts';

type Cells = Partial<Record<Field, string | number | null>>;

type Exported = ImportedProduct & { extras?: ExtraGroup[] };

const parts = ['title', 'description', 'category', 'names'] as const;
const headerOf = (part: (typeof parts)[number], language: string) => `${translationHeaders[part][0]} [${language}]`;

/** Shopify's product CSV, which `readCatalog` reads back. The byte-order mark tells Excel that it is UTF-8. */
export function writeCatalog(products: Exported[], { currency }: { currency: string }) {
  const languages = [...new Set(products.flatMap(({ translations = {} }) => Object.keys(translations)))].sort();
  const translated = languages.flatMap((language) => parts.map((part) => headerOf(part, language)));
  return stringify(
    products.flatMap((product) => rowsOf(product, currency, languages)),
    {
      bom: true,
      header: true,
      columns: [
        ...Object.entries(headers).map(([key, [header]]) => ({ key, header })),
        ...translated.map((key) => ({ key })),
      ],
      cast: { string: guard },
      // Unquoted, these would start a new cell in a spreadsheet that is set to another separator.
      quoted_match: /[;\t|]/,
    },
  );
}

function rowsOf(product: Exported, currency: string, languages: string[]): Cells[] {
  const { handle, variants, pictures } = product;
  return Array.from({ length: Math.max(variants.length, pictures.length) }, (_, index) => ({
    handle,
    ...(index === 0 && productCells(product)),
    ...(index === 0 && translationCells(product, languages)),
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

function translationCells(product: Exported, languages: string[]) {
  return Object.fromEntries(
    languages.flatMap((language) => {
      const { title, description = '', category, names = {} } = product.translations?.[language] ?? {};
      const known = new Map(Object.entries(names));
      const pairs = writeNames(namesOf(product).map((name) => [name, known.get(name) ?? '']));
      const cells = { title, description: textToHtml(description), category, names: pairs };
      return parts.map((part) => [headerOf(part, language), cells[part]]);
    }),
  );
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
