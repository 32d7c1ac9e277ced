import { readFile, realpath, stat } from 'node:fs/promises';
import { resolve, sep } from 'node:path';
import { PictureError } from '../../gateways/pictures/error.ts';
import type { Pictures } from '../../gateways/pictures/pictures.ts';
import { type FileCode, FileError, type Values } from '../catalog/files/errors.ts';
import { maxCatalogBytes, type Problem } from '../catalog/files/product.ts';
import { storedPicture, storedSource } from '../catalog/pictures.ts';

export interface PicturePlace {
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
  return readFile(path).catch(() => {
    throw new FileError('picture_unreadable');
  });
}

export type TakenPictures = Awaited<ReturnType<typeof takePictures>>;

/** Stores the named pictures that lie beside the file, and gives each name's source. A missing one fails nothing. */
export async function takePictures(pictures: Pictures, names: string[], { folder, dryRun }: PicturePlace) {
  const existing = await pictures.existing(names.flatMap((name) => storedPicture(name) ?? []));
  async function take(name: string) {
    const stored = storedPicture(name);
    if (stored && !existing.has(stored)) throw new FileError('picture_elsewhere');
    if (stored) return name;
    const bytes = await readBeside(folder, name);
    return storedSource(dryRun ? pictures.idOf(bytes) : await pictures.save(bytes));
  }

  const sources = new Map<string, string>();
  const problems: Problem[] = [];
  for (const name of names) {
    try {
      sources.set(name, await take(name));
    } catch (error) {
      if (!(error instanceof FileError || error instanceof PictureError)) throw error;
      problems.push(warning(error instanceof FileError ? error.code : 'picture_unreadable', { name }));
    }
  }
  const rest = problems.splice(mostNamed).length;
  if (rest > 0) problems.push(warning('more_pictures', { rest }));
  return { sources, problems };
}
