import type { Place } from '../../gateways/storage/place.ts';

export type Occasion = 'daily' | 'manual' | 'before-migration' | 'before-restore';

const pattern = /^tillroll-(\d{4}-\d\d-\d\dT)(\d\d)(\d\d)(\d\d\.\d{3}Z)-(\w{8})-[a-z-]+\.age(\.partial)?$/;

/** Shops can share a second place, so a name says whose backup it is. */
export const markOf = (shopId: string) => shopId.slice(0, 8);

export const nameOf = (at: number, shopId: string, occasion: Occasion) =>
  `tillroll-${new Date(at).toISOString().replaceAll(':', '')}-${markOf(shopId)}-${occasion}.age`;

/** The backups in a place, and the drafts that a crash left, newest first. Any other file is none of our business. */
export async function backupsAt(place: Place) {
  return (await place.list())
    .sort()
    .reverse()
    .flatMap((name) => {
      const [, day, hour, minute, second, mark, draft] = pattern.exec(name) ?? [];
      return mark ? { name, mark, at: Date.parse(`${day}${hour}:${minute}:${second}`), whole: !draft } : [];
    });
}
