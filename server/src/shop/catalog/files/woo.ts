import {
  type Cells,
  createCells,
  description,
  eitherOf,
  lastPart,
  name,
  no,
  pictureList,
  plainWord,
  yes,
} from './cells.ts';
import { bare, columnsOf, findHeader, lacking, recogniser } from './header.ts';
import type { ImportedProduct, Reading } from './product.ts';
import { type Row, readTable, withoutRepeats } from './table.ts';
import { attributeFields, type Field, headers, listOf } from './woo-columns.ts';
import { createVariantsReader } from './woo-variants.ts';

const recogniseFixed = recogniser(headers);
const isPublished = eitherOf(yes, [...no, '-1', '2', '(1)']);
const typesOf = (row: Row<Field>) => listOf(row.cells.type?.toLowerCase() ?? 'simple');
const isA = (type: string) => (row: Row<Field>) => typesOf(row).includes(type);
/** WooCommerce writes a line break as `\n`. */
const prose = (text: string) => description(text.replace(/\\?\\n/g, (found) => (found === '\\n' ? '\n' : '\\n')));

function recognise(header: string): Field | undefined {
  const [, number, part] = /^attribute(\d{1,2})(name|values)$/.exec(bare(header)) ?? [];
  return number ? attributeFields(Number(number))[part === 'name' ? 'name' : 'values'] : recogniseFixed(header);
}

/** The names by which variations refer to a row. */
const namesOf = ({ cells: { sku, id } }: Row<Field>) =>
  [sku?.toLowerCase(), id && `id:${plainWord(id)}`].flatMap((it) => it ?? []);

function isForSale(row: Row<Field>, cells: Cells<Field>) {
  if (!row.cells.price && !row.cells.sale) cells.report('warning', row, 'price', 'skipped');
  else if (isA('variation')(row) && cells.read(row, 'published', isPublished) === false) {
    cells.report('warning', row, 'published', 'variation_off');
  } else return true;
  return false;
}

function detailsOf(row: Row<Field>, variations: Row<Field>[], cells: Cells<Field>) {
  if (!row.cells.title) cells.report('error', row, 'title', 'no_name');
  const download = [row, ...variations].find(isA('downloadable'));
  if (download) {
    cells.report('warning', download, 'type', 'download');
  }
  const published = cells.read(row, 'published', isPublished) ?? true;
  const title = cells.read(row, 'title', name) ?? '';
  return {
    handle: (namesOf(row)[0] ?? title.toLowerCase()).slice(0, 255).toWellFormed(),
    title,
    description: cells.read(row, 'description', prose) || (cells.read(row, 'summary', prose) ?? ''),
    category: cells.read(row, 'categories', (text) => lastPart(narrowest(listOf(text)))),
    hidden: download !== undefined || !published || row.cells.visibility?.toLowerCase() === 'hidden',
    pictures: cells.read(row, 'pictures', pictureList) ?? [],
  };
}

/** The first category that is not only listed as the parent of another. */
const narrowest = (paths: string[]) => paths.find((path) => !paths.some((it) => it.startsWith(`${path} >`))) ?? '';

/** Gives the reader of WooCommerce's product CSV, if the text is one. A product is known by its SKU, or else its ID. */
export function wooReader(text: string) {
  const header = findHeader(text, recognise);
  const fields = header.cells.map(recognise);
  if (!(['type', 'title', 'price'] as const).every((field) => fields.includes(field))) return undefined;

  return (currency: string): Reading => {
    const columns = columnsOf(header, fields);
    const table = readTable(text, header, columns);
    const cells = createCells<Field>(table, headers);
    const { ofSimple, ofVariable } = createVariantsReader(table, cells, currency);
    const rows = withoutRepeats(table.rows);
    const orphans = Map.groupBy(rows.filter(isA('variation')), (row) => row.cells.parent?.toLowerCase());
    const firstRowOf = new Map<string, number>();

    function productOf(row: Row<Field>, variations: Row<Field>[]): ImportedProduct | undefined {
      const variable = isA('variable')(row);
      if (!variable && !isA('simple')(row)) {
        return void cells.report('warning', row, 'type', 'unsold_kind');
      }
      const sold = (variable ? variations : [row]).filter((it) => isForSale(it, cells));
      if (variable && sold.length === 0) cells.report('warning', row, 'type', 'no_variation');
      if (sold.length === 0) return undefined;
      const details = detailsOf(row, sold, cells);
      const twin = firstRowOf.get(details.handle);
      if (twin) cells.report('error', row, 'sku', row.cells.sku ? 'handle_taken' : 'described_twice', { other: twin });
      firstRowOf.set(details.handle, row.number);
      return { ...details, ...(variable ? ofVariable(row, sold) : ofSimple(row)) };
    }

    const products = rows
      .filter((row) => !isA('variation')(row))
      .flatMap((row) => {
        const names = isA('simple')(row) ? [] : namesOf(row);
        const variations = names.flatMap((parent) => orphans.get(parent) ?? []);
        for (const parent of names) orphans.delete(parent);
        return cells.unlessWrong([row, ...variations], () => productOf(row, variations));
      });
    for (const row of [...orphans.values()].flat()) {
      cells.report('error', row, 'parent', 'no_parent');
    }
    const lacks = lacking(columns, {
      description: ['description', 'summary'],
      category: ['categories'],
      hidden: ['published', 'visibility'],
      sku: ['sku'],
      compareAt: ['sale'],
      stock: ['stock', 'inStock'],
      oversell: ['backorders'],
    });
    return { products, problems: cells.problems, lacks, ownHandles: false };
  };
}
