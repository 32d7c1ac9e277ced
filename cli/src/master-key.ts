import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { link, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Environment } from './environment.ts';

const pathIn = (dataDir: string) => join(dataDir, 'master.key');
const read = async (path: string) => (await readFile(path, 'utf8')).trim();

/** The key that a start would use, if there is one yet. */
export const findMasterKey = async ({ masterKey, dataDir }: Environment) =>
  masterKey ?? (existsSync(pathIn(dataDir)) ? read(pathIn(dataDir)) : undefined);

/** The key kept in `dataDir`, made the first time. Of processes that start together, one writes it and all read it. */
export async function storedMasterKey(dataDir: string) {
  const path = pathIn(dataDir);
  if (!existsSync(path)) {
    const draft = `${path}.${process.pid}`;
    await writeFile(draft, `${randomBytes(32).toString('hex')}\n`, { mode: 0o600, flush: true });
    await link(draft, path).catch((error) => {
      if (error.code !== 'EEXIST') throw error;
    });
    await rm(draft);
  }
  return read(path);
}

/** No key is ever overwritten: the one before is kept beside the new one. */
export async function replaceMasterKey(dataDir: string, key: string) {
  const path = pathIn(dataDir);
  const draft = `${path}.${process.pid}`;
  await writeFile(draft, `${key}\n`, { mode: 0o600, flush: true });
  if (existsSync(path)) await link(path, `${path}.replaced-${Date.now()}`);
  await rename(draft, path);
}
