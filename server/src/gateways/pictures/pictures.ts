import { createHash } from 'node:crypto';
import { eq, sql } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { Db } from '../../database/connect.ts';
import { checkSize, createDownload, type DownloadOptions } from './download.ts';
import { resize } from './resize.ts';
import { pictures } from './tables.ts';

export const PictureId = z.string().regex(/^[0-9a-f]{32}$/);

type Size = 'large' | 'small';

const cachedBytes = 24_000_000;

const idOf = (bytes: Uint8Array) => createHash('sha256').update(bytes).digest('hex').slice(0, 32);

export type Pictures = ReturnType<typeof createPictures>;

/** The shop's pictures, kept in the database and named by their content, so a cached one is never out of date. */
export function createPictures({ db, maxBytes = 20_000_000, ...network }: { db: Db } & Partial<DownloadOptions>) {
  const cache = new LRUCache<string, Uint8Array<ArrayBuffer>>({
    maxSize: cachedBytes,
    sizeCalculation: (bytes) => bytes.length,
  });

  /** A picture's bytes, or nothing if there is none with that id. */
  async function read(id: string, size: Size) {
    const key = `${id} ${size}`;
    const cached = cache.get(key);
    if (cached) return cached;
    const [row] = await db.select({ bytes: pictures[size] }).from(pictures).where(eq(pictures.id, id));
    const bytes = row && new Uint8Array(row.bytes);
    cache.set(key, bytes);
    return bytes;
  }

  /** Those of the ids that are stored. */
  async function existing(ids: string[]) {
    const rows = await db
      .select({ id: pictures.id })
      .from(pictures)
      .where(sql`${pictures.id} = any(${sql.param(ids)}::text[])`);
    return new Set(rows.map(({ id }) => id));
  }

  const has = async (id: string) => (await existing([id])).has(id);

  /** Stores a picture in both sizes and returns its id. */
  async function save(bytes: Uint8Array) {
    checkSize(bytes.length, maxBytes);
    const id = idOf(bytes);
    if (await has(id)) return id;
    await db
      .insert(pictures)
      .values({ id, ...(await resize(bytes)) })
      .onConflictDoNothing();
    return id;
  }

  return { idOf, save, read, has, existing, download: createDownload({ maxBytes, ...network }) };
}
