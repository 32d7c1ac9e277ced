import { readFile, realpath, stat } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import {
  ColumnMap,
  exportCatalog,
  exportProducts,
  importCatalog,
  ListField,
  maxCatalogBytes,
  operator,
  SetupError,
  type Shop,
} from '@tillroll/server';
import { InvalidArgumentError } from 'commander';
import { count, type Outcome } from './outcome.ts';

const mostShown = 50;
const fields = ListField.options.join(', ');

interface Options {
  dryRun: boolean;
  stock: boolean;
  pictures: boolean;
  map?: ColumnMap;
}

type Result = Awaited<ReturnType<typeof importCatalog>>;

export const mapHelp = `read a field from the column with this header or these letters, or from none; repeat it for each of ${fields}`;

export function addToMap(pair: string, map: ColumnMap = {}) {
  const [, field = '', column] = /^(\w+)=(.*)$/s.exec(pair) ?? [];
  const parsed = ColumnMap.safeParse({ ...map, [field]: column });
  if (!parsed.success) throw new InvalidArgumentError(`Write FIELD=COLUMN, such as price=C. The fields are ${fields}.`);
  return parsed.data;
}

async function readCatalogFile(path: string) {
  const file = await stat(path).catch(() => undefined);
  if (!file?.isFile()) throw new SetupError(`There is no file ${path}`);
  if (file.size > maxCatalogBytes) throw new SetupError(`${path} is larger than ${maxCatalogBytes / 2 ** 20} MB`);
  return { name: basename(path), bytes: await readFile(path), folder: await realpath(dirname(path)) };
}

const firstOf = <Item>(items: Item[], lineOf: (item: Item) => string) => [
  ...items.slice(0, mostShown).map(lineOf),
  ...(items.length > mostShown ? [`${items.length - mostShown} more; --json lists them all.`] : []),
];

function changeLine(change: NonNullable<Result['changes']>[number]) {
  if (change.kind === 'created') return `New: ${change.title}`;
  const differences = change.differences.map(({ what, variant }) => (variant ? `${what} (${variant})` : what));
  return `Changed: ${change.title}: ${differences.join(', ')}`;
}

function columnUses({ field, translation, letters, header }: Result['columns'][number]) {
  const uses = [field, translation && `${translation.part}[${translation.language}]`];
  return uses.flatMap((use) => (use ? `${use}=${letters} "${header}"` : []));
}

function verdict({ products, variants, created, updated, unchanged, offSale, errors, applied }: Result) {
  if (errors > 0) return 'Nothing was imported. Mend the errors and try again.';
  const what = `${count(products, 'product')} with ${count(variants, 'variant')}: ${created} new, ${updated} updated`;
  const same = unchanged > 0 ? ` (${unchanged} with no change)` : '';
  const lost = offSale > 0 ? `, ${count(offSale, 'variant')} taken off sale` : '';
  return `${applied ? 'Imported' : 'Would import'} ${what}${same}${lost}.`;
}

export async function importFile(shop: Shop, path: string, given: Options): Promise<Outcome> {
  const { dryRun, stock, pictures, map = {} } = given;
  const result = await importCatalog(
    shop,
    { ...(await readCatalogFile(path)), dryRun },
    { stock, pictures, map },
    operator,
  );
  const read = result.columns.flatMap(columnUses);
  const lines = [
    ...(read.length > 0 ? [`Columns: ${read.join(', ')}`] : []),
    ...firstOf(result.changes ?? [], changeLine),
    ...firstOf(result.problems, ({ row, severity, message }) => `Row ${row}, ${severity}: ${message}`),
    verdict(result),
  ];
  return { json: result, text: lines.join('\n'), failed: result.errors > 0 };
}

export const exportFile = async (shop: Shop, json: boolean): Promise<Outcome> =>
  json
    ? { json: await exportProducts(shop), text: '' }
    : { json: null, text: (await exportCatalog(shop)).replace(/\r?\n$/, '') };
