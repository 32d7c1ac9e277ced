import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { checkSize, createDownload, type DownloadOptions } from './download.ts';
import { resize } from './resize.ts';

export const PictureId = z.string().regex(/^[0-9a-f]{32}$/);

/** Large is a JPEG, which Telegram needs; small is for lists. */
const endings = { large: 'jpg', small: 'webp' };

const idOf = (bytes: Uint8Array) => createHash('sha256').update(bytes).digest('hex').slice(0, 32);

export type Pictures = ReturnType<typeof createPictures>;

/** The shop's pictures, kept in `dir` and named by their content, so a stored file never changes. */
export function createPictures({ dir, maxBytes = 20_000_000, ...network }: { dir: string } & Partial<DownloadOptions>) {
  /** Where a picture's file is. Throws on a malformed id, so none can lead out of `dir`. */
  function path(id: string, size: keyof typeof endings) {
    return join(dir, `${PictureId.parse(id)}.${endings[size]}`);
  }

  const has = (id: string) => existsSync(path(id, 'large')) && existsSync(path(id, 'small'));

  /** Stores a picture in both sizes and returns its id. */
  async function save(bytes: Uint8Array) {
    checkSize(bytes.length, maxBytes);
    const id = idOf(bytes);
    if (has(id)) return id;
    const { large, small } = await resize(bytes);
    await mkdir(dir, { recursive: true });
    await Promise.all([writeAtomically(path(id, 'large'), large), writeAtomically(path(id, 'small'), small)]);
    return id;
  }

  return { dir, idOf, has, save, path, download: createDownload({ maxBytes, ...network }) };
}

async function writeAtomically(path: string, bytes: Uint8Array) {
  const draft = `${path}.${randomUUID()}.tmp`;
  try {
    await writeFile(draft, bytes, { flush: true });
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}
