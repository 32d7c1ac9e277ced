import { createAmounts, priced } from './amounts.ts';
import { type Cells, createCells, description, isTrue, lastPart, name, pictureList } from './cells.ts';
import { FileError } from './errors.ts';
import { type Columns, columnLetters, columnsOf, type Header, lacking } from './header.ts';
import { headers } from './list-columns.ts';
import { checkCurrencies } from './list-currency.ts';
import { type ListField, optionFields } from './list-fields.ts';
import { groupRows } from './list-rows.ts';
import { type ImportedProduct, limits, type Reading } from './product.ts';
import { type Row, readTable } from './table.ts';

type Rows = Row<ListField>[];

const unnamed = { option: 'Variant', value: '—' };

function checkColumns(columns: Columns<ListField>, { row, cells }: Header) {
  if (cells.length === 0) throw new FileError('no_columns');
  const missing = (['title', 'price'] as const).filter((field) => !columns.has(field));
  if (missing.length > 0) {
    const found = cells.slice(0, 12).map((header, index) => `${columnLetters(index)} "${header.trim().slice(0, 40)}"`);
    const lack = missing[0] === 'title' ? 'no_title_column' : 'no_price_column';
    throw new FileError(missing.length > 1 ? 'no_title_or_price' : lack, { found: found.join(', ') }, row);
  }
  if (/^[\d\s.,\p{Sc}]+$/u.test(columns.get('price')?.header ?? '')) {
    throw new FileError('no_header', {}, row);
  }
}

/** A product's options, and each row's values. Rows that the options do not tell apart get their SKU or a number. */
function optionsOf(rows: Rows, columns: Columns<ListField>, cells: Cells<ListField>) {
  const used = optionFields.filter((field) => rows.some((row) => row.cells[field]));
  const options = used.map((field) => columns.get(field)?.header.slice(0, limits.name) || unnamed.option);
  if (options.length === 0 && rows.length > 1) options.push(unnamed.option);
  const taken = new Map<string, number>();
  const values = rows.map((row) => {
    const own = used.map((field) => cells.read(row, field, name) ?? unnamed.value);
    if (own.length < options.length) own.push(cells.read(row, 'sku', name) ?? unnamed.value);
    const key = JSON.stringify(own);
    const count = (taken.get(key) ?? 0) + 1;
    taken.set(key, count);
    if (row !== rows[0] && (count > 1 || used.length === 0)) {
      cells.report('warning', row, 'title', 'same_name', { other: rows[0]?.number ?? 0 });
    }
    return count > 1
      ? own.with(
          -1,
          `${own
            .at(-1)
            ?.slice(0, limits.name - 8)
            .toWellFormed()} (${count})`,
        )
      : own;
  });
  return { options, values };
}

/** Reads an owner's own list, which has a row for each product or variant. */
export function readList(text: string, header: Header, fields: (ListField | undefined)[], currency: string): Reading {
  const columns = columnsOf(header, fields, 'twin_list_columns');
  checkColumns(columns, header);
  const table = readTable(text, header, columns);
  const cells = createCells(table, headers);
  const amounts = createAmounts(table, cells, currency, 'price');
  const hasUnsurePrice = checkCurrencies(table, cells, currency);

  function productOf(handle: string, rows: Rows): ImportedProduct {
    function first<Value>(field: ListField, parse: (text: string) => Value) {
      const row = rows.find(({ cells }) => cells[field]);
      return row ? cells.read(row, field, parse) : null;
    }
    const title = first('title', name) ?? '';
    for (const row of rows) {
      if (!row.cells.title) cells.report('error', row, 'title', 'no_name');
      else if (row.cells.handle && title && row.cells.title.toLowerCase() !== title.toLowerCase()) {
        cells.report('error', row, 'handle', 'handle_taken', { other: rows[0]?.number ?? 0 });
      }
      if (!row.cells.price) cells.report('error', row, 'price', 'no_price');
    }
    cells.refuseExtra(rows, 'variants', 'title');
    const { options, values } = optionsOf(title ? rows : [], columns, cells);
    const pictures = rows.map((row) => cells.read(row, 'pictures', pictureList) ?? []);
    const differ = new Set(pictures.flatMap(([picture]) => picture ?? [])).size > 1;
    return {
      ...{ handle, title, options },
      description: first('description', description) ?? '',
      category: first('category', lastPart),
      hidden: first('visible', isTrue) === false || rows.some(hasUnsurePrice),
      pictures: [...new Set(pictures.flat())].slice(0, limits.pictures),
      variants: rows.map((row, index) => ({
        values: values[index] ?? [],
        sku: cells.read(row, 'sku', name),
        ...priced(amounts.price(row, 'price'), amounts.price(row, 'compareAt')),
        stock: amounts.quantity(row, 'stock'),
        oversell: false,
        picture: (differ && pictures[index]?.[0]) || null,
      })),
    };
  }

  const products = [...groupRows(table, cells)].flatMap(([handle, rows]) =>
    cells.unlessWrong(rows, () => productOf(handle, rows)),
  );
  const lacks = lacking<ListField>(columns, {
    description: ['description'],
    category: ['category'],
    hidden: ['visible'],
    sku: ['sku'],
    compareAt: ['compareAt'],
    stock: ['stock'],
    oversell: [],
  });
  return { products, problems: cells.problems, lacks, ownHandles: columns.has('handle') };
}
