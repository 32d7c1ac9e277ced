import { type Cells, description, eitherOf, isTrue, lastPart, name, textUpTo } from './cells.ts';
import { readQuantity } from './numbers.ts';
import { type ImportedProduct, limits } from './product.ts';
import { type Field, noOption, optionFields } from './shopify-columns.ts';
import type { createVariantReader } from './shopify-variants.ts';
import type { Row } from './table.ts';

type Rows = Row<Field>[];

const isActive = eitherOf(['active'], ['draft', 'archived', 'unlisted']);
const variantFields = ['price', 'sku', 'value1', 'value2', 'value3'] as const;

/** The product in the rows of one handle, of which `main` holds its own cells. Faults are reported to `cells`. */
export function readProduct(
  main: Row<Field>,
  rows: Rows,
  cells: Cells<Field>,
  readVariant: ReturnType<typeof createVariantReader>,
): ImportedProduct {
  if (!main.cells.title) cells.report('error', main, 'title', 'no_title');
  const renamed = rows.find((row) => row.cells.title && row.cells.title !== main.cells.title);
  if (renamed) {
    cells.report('error', renamed, 'title', 'other_title', { other: main.number });
  }

  // Any other row only adds a picture.
  const variantRows = rows.filter((row) => variantFields.some((field) => row.cells[field]));
  if (variantRows.length === 0) cells.report('error', main, 'price', 'no_price');
  cells.refuseExtra(variantRows, 'variants', 'handle');
  const options = optionsOf(main, variantRows, cells);
  const valuesOf = createValuesReader(options, cells);

  return {
    handle: cells.read(main, 'handle', name) ?? '',
    title: cells.read(main, 'title', name) ?? '',
    description: cells.read(main, 'description', description) ?? '',
    category: cells.read(main, 'type', name) ?? cells.read(main, 'taxonomy', lastPart),
    hidden: isHidden(main, cells),
    options: options.map((option) => cells.read(main, option.name, name) ?? ''),
    pictures: picturesOf(rows, cells),
    variants: variantRows.map((row) => ({ values: valuesOf(row), ...readVariant(row) })),
  };
}

function isHidden(main: Row<Field>, cells: Cells<Field>) {
  const published = cells.read(main, 'published', isTrue) ?? true;
  const active = cells.read(main, 'status', isActive) ?? true;
  const giftCard = cells.read(main, 'giftCard', isTrue) ?? false;
  if (giftCard) {
    cells.report('warning', main, 'giftCard', 'gift_card');
  }
  return giftCard || !published || !active;
}

/** The option columns that the product uses. */
function optionsOf(main: Row<Field>, variantRows: Rows, cells: Cells<Field>) {
  return optionFields.filter((option) => {
    const label = main.cells[option.name];
    const values = variantRows.flatMap((row) => row.cells[option.value] ?? []);
    const isPlaceholder =
      (label ?? noOption.name) === noOption.name &&
      values.every((value) => value.toLowerCase() === noOption.value.toLowerCase());
    if (isPlaceholder || values.length === 0) return false;
    if (!label) cells.report('error', main, option.name, 'unnamed_option');
    return true;
  });
}

function createValuesReader(options: ReturnType<typeof optionsOf>, cells: Cells<Field>) {
  const firstRowOf = new Map<string, number>();
  return (row: Row<Field>) => {
    const values = options.map(({ value }) => {
      if (!row.cells[value]) cells.report('error', row, value, 'no_option_value');
      return cells.read(row, value, name) ?? '';
    });
    const key = JSON.stringify(values);
    const twin = firstRowOf.get(key);
    if (twin === undefined) firstRowOf.set(key, row.number);
    else if (values.every(Boolean)) {
      cells.report('error', row, options[0]?.value ?? 'handle', 'repeated_variant', { other: twin });
    }
    return values;
  };
}

function picturesOf(rows: Rows, cells: Cells<Field>) {
  const pictureRows = rows.filter((row) => row.cells.picture);
  cells.refuseExtra(pictureRows, 'pictures', 'handle');
  const pictures = pictureRows.map((row, index) => ({
    address: cells.read(row, 'picture', textUpTo(limits.address)) ?? '',
    position: cells.read(row, 'position', (text) => readQuantity(text, '.')) ?? index + 1,
  }));
  return [...new Set(pictures.sort((a, b) => a.position - b.position).map(({ address }) => address))];
}
