import { createAmounts, priced } from './amounts.ts';
import { type Cells, eitherOf, name, no, pictureList, yes } from './cells.ts';
import type { ImportedVariant } from './product.ts';
import type { Row, Table } from './table.ts';
import { attributeFields, type Field, listOf } from './woo-columns.ts';

const mostChoices = 30;
const mostOptions = 3;
const isOn = eitherOf([...yes, 'notify', 'backorder'], no);
const same = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();

/** One of `count` near-equal parts of some stock, so that the parts together never promise more than there is. */
const share = (stock: number | null, index: number, count: number) =>
  stock === null ? null : Math.floor((stock + count - 1 - index) / count);

export function createVariantsReader(table: Table<Field>, cells: Cells<Field>, currency: string) {
  const amounts = createAmounts(table, cells, currency, 'price');
  const attributes = [...table.columns.keys()].flatMap((field) =>
    field.startsWith('name') ? attributeFields(Number(field.slice(4))) : [],
  );
  const countsItself = ({ cells }: Row<Field>) => cells.stock !== undefined && !same(cells.stock, 'parent');

  function variantOf(row: Row<Field>): ImportedVariant {
    const regular = amounts.price(row, 'price');
    const dated = (['saleEnds', 'saleStarts'] as const).find((field) => row.cells.sale && row.cells[field]);
    if (dated) cells.report('warning', row, dated, 'sale_dates');
    const soldOut = cells.read(row, 'inStock', isOn) === false;
    return {
      values: [],
      sku: cells.read(row, 'sku', name),
      ...priced(amounts.price(row, 'sale') ?? regular, regular),
      stock: countsItself(row) ? amounts.quantity(row, 'stock') : soldOut ? 0 : null,
      oversell: cells.read(row, 'backorders', isOn) ?? false,
      picture: null,
    };
  }

  /** A variation's value of an attribute, which it may hold in another column than its parent. Empty means any. */
  function pickOf(row: Row<Field>, title: string) {
    const fields = attributes.find((fields) => same(row.cells[fields.name] ?? '', title));
    return (fields && cells.read(row, fields.values, (text) => name(listOf(text).join(', ')))) ?? '';
  }

  /** The parent's attributes that its variations name: as options, or as choices where every variation takes any. */
  function attributesOf(parent: Row<Field>, variations: Row<Field>[]) {
    const used = attributes.flatMap((fields) => {
      const title = cells.read(parent, fields.name, name) ?? '';
      const named = variations.some((row) => attributes.some((its) => same(row.cells[its.name] ?? '', title)));
      if (!title || !named) return [];
      const values = cells.read(parent, fields.values, (text) => [...new Set(listOf(text).map(name))]) ?? [];
      return { title, values, fields, fixed: variations.some((row) => pickOf(row, title)) };
    });
    const options = used.filter(({ fixed }) => fixed);
    const choices = used.filter(({ fixed, values }) => !fixed && values.length > 0);
    const extra = options[mostOptions] ?? choices[mostOptions];
    if (extra) cells.report('error', parent, extra.fields.name, 'too_many_options', { most: mostOptions });
    for (const { fields } of choices.filter(({ values }) => values.length > mostChoices)) {
      cells.report('error', parent, fields.values, 'too_many_values', { most: mostChoices });
    }
    return { options, choices: choices.map(({ title, values }) => ({ title, values })) };
  }

  function ofVariable(parent: Row<Field>, variations: Row<Field>[]) {
    const { options, choices } = attributesOf(parent, variations);
    const taken = new Map<string, ImportedVariant>();
    const pooled: ImportedVariant[] = [];
    const openness = (row: Row<Field>) => options.filter(({ title }) => !pickOf(row, title)).length;
    // An exact variation wins over one that takes any value.
    for (const row of variations.toSorted((a, b) => openness(a) - openness(b))) {
      let combinations: string[][] = [[]];
      for (const { title, values } of options) {
        const own = pickOf(row, title);
        const next = own ? [own] : values.slice(0, mostChoices);
        combinations = combinations.flatMap((start) => next.map((value) => [...start, value]));
      }
      const free = combinations.filter((values) => !taken.has(JSON.stringify(values)));
      if (free.length === 0) cells.report('warning', row, 'parent', 'repeated_variation');
      if (free.length > 1) {
        cells.report('warning', row, 'parent', 'open_variation', { number: free.length });
      }
      const variant = { ...variantOf(row), picture: cells.read(row, 'pictures', pictureList)?.[0] ?? null };
      for (const [index, values] of free.entries()) {
        const made = { ...variant, values, stock: share(variant.stock, index, free.length) };
        taken.set(JSON.stringify(values), made);
        if (made.stock === null && countsItself(parent)) pooled.push(made);
      }
    }
    if (pooled.length > 1) cells.report('warning', parent, 'stock', 'shared_stock', { number: pooled.length });
    for (const [index, made] of pooled.entries()) {
      made.stock = share(amounts.quantity(parent, 'stock'), index, pooled.length);
    }
    const variants = [...taken.values()];
    cells.refuseExtra(
      variants.map(() => parent),
      'variants',
      'title',
    );
    return { options: options.map(({ title }) => title), choices, variants };
  }

  return { ofVariable, ofSimple: (row: Row<Field>) => ({ options: [], choices: [], variants: [variantOf(row)] }) };
}
