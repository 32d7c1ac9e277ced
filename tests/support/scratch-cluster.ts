import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { holdCluster } from '../../server/src/database/cluster.ts';

/** A private cluster in a temporary folder, deleted on `close`. */
export async function startScratchCluster() {
  const folder = await mkdtemp(join(tmpdir(), 'tillroll-cluster-'));
  const remove = () => rm(folder, { recursive: true, force: true });
  const { url, release } = await holdCluster(folder).catch(async (error: unknown) => {
    await remove();
    throw error;
  });
  return { url, close: () => release().then(remove) };
}

export function withDatabaseName(url: string, name: string): string {
  return new URL(`/${name}`, url).href;
}
