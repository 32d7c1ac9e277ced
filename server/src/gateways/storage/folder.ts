import { open, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Place } from './place.ts';

/** The folder is never made here: a missing one may be a disk that is not mounted. */
export const folderPlace = (folder: string): Place => ({
  isApartFrom: async (other) => (await stat(folder)).dev !== (await stat(other)).dev,
  list: () => readdir(folder),

  async put(name, bytes) {
    const draft = join(folder, `${name}.partial`);
    try {
      await writeFile(draft, bytes, { mode: 0o600, flush: true });
      await rename(draft, join(folder, name));
    } finally {
      await rm(draft, { force: true });
    }
    await using listing = await open(folder);
    // Some network file systems cannot flush a folder, and the file is whole all the same.
    await listing.sync().catch(() => {});
  },

  remove: (name) => rm(join(folder, name), { force: true }),
});
