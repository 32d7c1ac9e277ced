import { eq, inArray, lte } from 'drizzle-orm';
import type { Db } from '../../database/connect.ts';
import { sqlOf } from '../../database/connect.ts';
import { PictureId } from '../../gateways/pictures/pictures.ts';
import type { Shop } from '../shop.ts';
import { downloads } from './tables.ts';

const prefix = 'picture:';
const mostFailures = 4;
const atOnce = 4;

export const storedSource = (picture: string) => prefix + picture;

export const storedPicture = (source: string) =>
  source.startsWith(prefix) ? PictureId.safeParse(source.slice(prefix.length)).data : undefined;

export const isUrl = (source: string) => /^https?:\/\//i.test(source);

/** Returns a look-up from a picture's source to its id, or to `null` while there is no picture. */
export async function findPictures(db: Db, sources: (string | null | undefined)[]) {
  const urls = sources.filter((source) => typeof source === 'string').filter(isUrl);
  const rows = urls.length > 0 ? await db.select().from(downloads).where(inArray(downloads.url, urls)) : [];
  const fetched = new Map(rows.map(({ url, picture }) => [url, picture]));
  return (source: string | null | undefined) =>
    source ? (storedPicture(source) ?? fetched.get(source) ?? null) : null;
}

export async function queueDownloads(db: Db, sources: (string | null)[], now: number) {
  const urls = [...new Set(sources.filter((source) => source !== null).filter(isUrl))];
  if (urls.length === 0) return;
  await sqlOf(db)`
    insert into picture_downloads (url, due_at) select unnest(${urls}::text[]), ${now}
    on conflict (url) do update set due_at = excluded.due_at, failures = 0 where picture_downloads.picture is null`;
}

/** Fetches a few of the pictures that are due. One that stays out of reach is left out, and nothing else suffers. */
export async function downloadPictures({ db, pictures, now, log }: Shop) {
  const due = db.select({ url: downloads.url }).from(downloads).where(lte(downloads.dueAt, now())).limit(atOnce);
  const claimed = await db
    .update(downloads)
    .set({ dueAt: now() + 60_000 })
    .where(inArray(downloads.url, due.for('update', { skipLocked: true })))
    .returning();
  await Promise.all(
    claimed.map(async ({ url, failures }) => {
      const outcome = await pictures
        .download(url)
        .then(pictures.save)
        .then(
          (picture) => ({ picture, dueAt: null }),
          (error) => {
            log.warn({ url, reason: String(error) }, 'A picture could not be fetched');
            return {
              failures: failures + 1,
              dueAt: failures + 1 < mostFailures ? now() + 60_000 * 10 ** failures : null,
            };
          },
        );
      await db.update(downloads).set(outcome).where(eq(downloads.url, url));
    }),
  );
  return claimed.length === atOnce;
}
