import { readFile, realpath, stat } from 'node:fs/promises';
import { dirname, resolve, sep } from 'node:path';
import { exportCatalog, importCatalog, maxCatalogBytes, operator, SetupError, type Shop } from '@tillroll/server';
import { count, type Outcome } from './outcome.ts';

const mostShown = 50;

interface Options {
  dryRun: boolean;
  stock: boolean;
  pictures: boolean;
}

async function readUpTo(path: string, largest: number) {
  const file = await stat(path).catch(() => undefined);
  if (!file?.isFile()) throw new SetupError(`There is no file ${path}`);
  if (file.size > largest) throw new SetupError(`${path} is larger than ${largest / 1e6} MB`);
  return readFile(path);
}

export async function importFile(shop: Shop, path: string, options: Options): Promise<Outcome> {
  const bytes = await readUpTo(path, maxCatalogBytes);
  const folder = await realpath(dirname(path));
  async function readPicture(name: string) {
    const picture = await realpath(resolve(folder, name)).catch(() => resolve(folder, name));
    // A catalogue from elsewhere must not be able to publish the owner's other files.
    if (!picture.startsWith(folder + sep)) throw new Error("it lies outside the catalogue's folder");
    return readUpTo(picture, maxCatalogBytes);
  }

  const result = await importCatalog(shop, bytes, { ...options, readPicture }, operator);
  const { products, variants, created, updated, problems } = result;
  const failed = problems.some(({ severity }) => severity === 'error');
  const changes = `${created.toLocaleString('en')} new, ${updated.toLocaleString('en')} updated`;
  const what = `${count(products, 'product')} with ${count(variants, 'variant')}: ${changes}`;
  const lines = [
    ...problems.slice(0, mostShown).map(({ row, severity, message }) => `Row ${row}, ${severity}: ${message}`),
    ...(problems.length > mostShown ? [`${problems.length - mostShown} more; --json lists them all.`] : []),
    failed
      ? 'Nothing was imported. Mend the errors and try again.'
      : `${options.dryRun ? 'Would import' : 'Imported'} ${what}.`,
  ];
  return { json: result, text: lines.join('\n'), failed };
}

export async function exportFile(shop: Shop, json: boolean): Promise<Outcome> {
  const { products, csv } = await exportCatalog(shop);
  return { json: products, text: json ? '' : csv().replace(/\r?\n$/, '') };
}
