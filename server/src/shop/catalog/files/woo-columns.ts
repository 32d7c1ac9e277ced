/** Each field's header in WooCommerce's product CSV. Attributes are numbered, as many as a shop has. */
export const headers = {
  id: ['ID'],
  type: ['Type'],
  sku: ['SKU'],
  title: ['Name'],
  published: ['Published'],
  visibility: ['Visibility in catalog', 'Visibility in catalogue'],
  summary: ['Short description'],
  description: ['Description'],
  saleStarts: ['Date sale price starts'],
  saleEnds: ['Date sale price ends'],
  inStock: ['In stock?'],
  stock: ['Stock'],
  backorders: ['Backorders allowed?'],
  sale: ['Sale price'],
  price: ['Regular price'],
  categories: ['Categories'],
  pictures: ['Images'],
  parent: ['Parent'],
} as const;

export type Field = keyof typeof headers | `name${number}` | `values${number}`;

export const attributeFields = (number: number) => ({ name: `name${number}`, values: `values${number}` }) as const;

/** The items of a comma list, in which `\,` is a comma. */
export const listOf = (text = '') =>
  text
    .split(/(?<!\\),/)
    .map((item) => item.replaceAll('\\,', ',').trim())
    .filter(Boolean);
