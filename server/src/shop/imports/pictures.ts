import { existsSync } from 'node:fs';
import { readFile, realpath, stat } from 'node:fs/promises';
import { resolve, sep } from 'node:path';
import { createPictures } from '../../gateways/pictures/pictures.ts';
import { type FileCode, FileError, type Values } from '../catalog/files/errors.ts';
import { type ImportedProduct, maxCatalogBytes, type Problem } from '../catalog/files/product.ts';
import { isUrl, storedPicture, storedSource } from '../catalog/pictures.ts';

export interface PicturePlaces {
  /** Where the shop keeps its pictures. */
  dir: string;
  /** Where the file lies, if it does on this machine. */
  folder: string | null;
  dryRun: boolean;
}

const mostNamed = 20;

const warning = (code: FileCode, values: Values): Problem => ({ row: 1, severity: 'warning', code, values });

async function readBeside(folder: string | null, name: string) {
  if (!folder) throw new FileError('picture_not_address');
  const path = await realpath(resolve(folder, name)).catch(() => resolve(folder, name));
  // A catalogue from elsewhere must not be able to publish the owner's other files.
  if (!path.startsWith(folder + sep)) throw new FileError('picture_outside');
  const file = await stat(path).catch(() => undefined);
  if (!file?.isFile()) throw new FileError('picture_missing');
  if (file.size > maxCatalogBytes) throw new FileError('picture_too_large');
  return readFile(path);
}

export const withPictures = (items: ImportedProduct[], sourceOf: (name: string) => string | undefined) =>
  items.map((item) => ({
    ...item,
    pictures: item.pictures.flatMap((name) => sourceOf(name) ?? []),
    variants: item.variants.map((it) => ({ ...it, picture: (it.picture && sourceOf(it.picture)) || null })),
  }));

/** Stores the pictures that lie beside the file. URLs are fetched later, and a missing picture fails nothing. */
export async function takePictures(items: ImportedProduct[], { dir, folder, dryRun }: PicturePlaces) {
  const pictures = createPictures({ dir });
  async function take(name: string) {
    const stored = storedPicture(name);
    if (stored && !existsSync(pictures.path(stored, 'large'))) throw new FileError('picture_elsewhere');
    if (stored || isUrl(name)) return name;
    const bytes = await readBeside(folder, name);
    return storedSource(dryRun ? pictures.idOf(bytes) : await pictures.save(bytes));
  }

  const named = items.flatMap((item) => [...item.pictures, ...item.variants.flatMap(({ picture }) => picture ?? [])]);
  const sources = new Map<string, string>();
  const missing: Problem[] = [];
  for (const name of new Set(named)) {
    await take(name).then(
      (source) => sources.set(name, source),
      (error) => missing.push(warning(error instanceof FileError ? error.code : 'picture_unreadable', { name })),
    );
  }
  const rest = missing.splice(mostNamed).length;
  if (rest > 0) missing.push(warning('more_pictures', { rest }));
  return {
    items: withPictures(items, (name) => sources.get(name)),
    problems: missing,
  };
}
